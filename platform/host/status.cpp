#include "host/status.hpp"

#include "device/font.hpp"
#include "handheld/text.hpp"
#include "host/painter.hpp"

namespace palmkvm {
namespace {

void drawLine(const Painter& painter, const Status::Line& line, int y) {
    constexpr int space = 3, gap = 8;
    const auto width = [](const Status::Hint& hint) {
        return widthOf(hint.bright) + widthOf(hint.dim) +
               (hint.bright.empty() || hint.dim.empty() ? 0 : space);
    };
    std::size_t count = 0;
    int total = -gap;
    for (; count < line.size() && total + gap + width(line[count]) <= painter.width(); ++count) {
        total += gap + width(line[count]);
    }
    int x = (painter.width() - total) / 2;
    for (const Status::Hint& hint : std::span(line).first(count)) {
        painter.text(hint.bright, {x, y}, palette::text);
        x += width(hint);
        painter.text(hint.dim, {x - widthOf(hint.dim), y}, palette::dim);
        x += gap;
    }
}

/// Returns the y above the box.
int drawMessage(const Painter& painter, const std::string& text, int bottom, Color color) {
    constexpr int padding = 4, margin = 2, widest = 300;
    const auto lines = wrapText(text, std::min(painter.width(), widest) - 2 * (padding + margin));
    int width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, widthOf(line));
    }
    const int left = (painter.width() - width) / 2;
    const int top = std::max(bottom - padding - static_cast<int>(lines.size()) * fontHeight, 0);
    painter.card({left - padding, top, left + width + padding, bottom}, color);
    int y = top + padding / 2;
    for (const std::string& line : lines) {
        if (y + fontHeight <= bottom) {
            painter.text(line, {left, y}, palette::text);
        }
        y += fontHeight;
    }
    return top - margin;
}

} // namespace

void drawStatus(SDL_Renderer& renderer, const Layout& layout, const Status& status) {
    const Painter strip(renderer, layout.strip(), layout.textScale());
    drawLine(strip, status.lines[0], 2);
    drawLine(strip, status.lines[1], 2 + fontHeight);
    if (status.progress) {
        const auto done = static_cast<int>(*status.progress * static_cast<float>(strip.width()));
        strip.fill({0, 0, strip.width(), 2}, palette::highlight);
        strip.fill({0, 0, done, 2}, palette::accent);
    }

    const Painter above(renderer, {0, 0, layout.column().right, layout.strip().top},
                        layout.textScale());
    int bottom = above.height() - 2;
    if (!status.alarm.empty()) {
        bottom = drawMessage(above, status.alarm, bottom, palette::alarm);
    }
    for (auto notice = status.notices.rbegin(); notice != status.notices.rend() && bottom > 0;
         ++notice) {
        bottom = drawMessage(above, *notice, bottom, palette::card);
    }
}

} // namespace palmkvm
