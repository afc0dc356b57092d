#include "host/status.hpp"

#include "device/font.hpp"
#include "host/help.hpp"
#include "host/painter.hpp"
#include "host/text.hpp"

#include <fmt/format.h>

namespace palmkvm {
namespace {

using Line = Status::Line;

Line position(const char* state, const Session& session) {
    const Millis::rep time = toMillis(session.state().now).count();
    return {{state, ""},
            {"", fmt::format("frame {}", std::max(session.frameNumber(), 0))},
            {"", fmt::format("{}:{:02}.{:03}", time / 60'000, time / 1000 % 60, time % 1000)}};
}

void drawLine(const Painter& painter, const Line& line, int y) {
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

Status statusOf(const Player* player, const InputMap& input, const StatusFlags& flags) {
    const Bindings& bindings = input.bindings();
    const auto add = [](Line& line, const std::vector<Key>& keys, std::string label) {
        if (!keys.empty()) {
            line.push_back({keysLabel(keys), std::move(label)});
        }
    };
    const auto hint = [&](Line& line, KeyAction action, const char* label) {
        add(line, bindings.keysFor(action, input.lastUsed()), label);
    };
    Status status;
    Line& upper = status.lines[0];
    Line& lower = status.lines[1];
    if (flags.recordingGif) {
        lower.push_back({"• GIF", ""});
    }
    if (player != nullptr && flags.mode.speed != 100) {
        lower.push_back({fmt::format("{}%", flags.mode.speed), "speed"});
    }
    if (flags.muted) {
        lower.push_back({"Muted", ""});
    }

    if (player != nullptr && flags.mode.rewinding) {
        upper = position("Rewinding", player->session());
    } else if (player != nullptr && player->paused()) {
        const Session& session = player->session();
        upper = position(session.timeline().atEnd() ? "Stopped" : "Paused", session);
        status.alarm = player->stopReason();
        if (session.timeline().atEnd()) {
            hint(lower, KeyAction::launcher, "Leave");
            hint(lower, KeyAction::stepBack, "Back");
            hint(lower, KeyAction::debugger, "Debug");
        } else {
            hint(lower, KeyAction::pause, "Resume");
            hint(lower, KeyAction::stepBack, "Back");
            hint(lower, KeyAction::step, "Step");
        }
        hint(lower, KeyAction::help, "Help");
    } else {
        for (const ActionInfo& each : actions) {
            if (const std::string& label = bindings.gameLabel(each.action); !label.empty()) {
                add(upper, bindings.gameKeysFor(each.action, input.lastUsed()), label);
            }
        }
        if (player == nullptr) {
            upper.push_back({input.lastUsed() == Key::Device::pad
                                 ? keysLabel(bindings.keysFor(KeyAction::fire, Key::Device::pad))
                                 : "Enter",
                             "Play"});
        } else if (bindings.spaceFires() && player->session().state().wantsSystemKeys &&
                   input.lastUsed() == Key::Device::keyboard) {
            upper.push_back({"Space", "Button 4"});
        }
        upper.push_back(
            {steeringLabel(bindings, input.lastUsed()), player != nullptr ? "Move" : "Choose"});
        std::reverse(upper.begin(), upper.end()); // fire is on the last button, and matters most
        hint(lower, KeyAction::help, "Help");
        if (player != nullptr) {
            hint(lower, KeyAction::launcher, "Launcher");
        }
        hint(lower, KeyAction::debugger, "Debugger");
    }
    return status;
}

Status statusOfWait(ShareDone progress) {
    if (!progress) {
        return {.lines = {{{{"The game is busy", ""}}, {{"Esc", "Launcher"}}}}};
    }
    return {
        .lines = {{{{"Replaying", fmt::format("{:.0f}%", *progress * 100)}}, {{"Esc", "Cancel"}}}},
        .progress = progress};
}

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
