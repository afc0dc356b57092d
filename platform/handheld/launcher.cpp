#include "handheld/launcher.hpp"

#include "device/bitmap_header.hpp"
#include "device/charset.hpp"
#include "device/font.hpp"
#include "handheld/text.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <utility>

namespace palmkvm {
namespace {

constexpr int columns = 3;
constexpr int perPage = 2 * columns;
constexpr int gridTop = 19;
constexpr int cellWidth = 53;
constexpr int cellHeight = 62;
constexpr int iconWidth = 32;
constexpr int iconHeight = 22;
constexpr Rect pageTurner{120, 146, screenSize, screenSize};

void drawCentred(const Canvas& canvas, std::u16string_view text, int centre, int top,
                 TextMode mode = TextMode::plain) {
    canvas.text(text, {centre - textWidth(text) / 2, top}, mode);
}

/// A long title gives up its article before it takes a third line.
std::vector<std::string> captionOf(std::string_view title) {
    constexpr std::string_view article = "The ";
    const bool tooLong = wrapText(title, cellWidth - 1).size() > 2;
    title.remove_prefix(tooLong && title.starts_with(article) ? article.size() : 0);
    return wrapText(title, cellWidth - 1);
}

void drawIcon(Surface& screen, const Manifest& game, Rect box) {
    const Canvas canvas(screen, box);
    const Point centre = box.origin() + Point{iconWidth / 2, iconHeight / 2};
    if (game.icon.empty()) {
        canvas.fillRounded(box, 5, Ink::black);
        drawCentred(canvas, toUtf16(game.title).substr(0, 2), centre.x, centre.y - 6,
                    TextMode::inverted);
        return;
    }
    const BitmapHeader icon(game.icon);
    const Point corner = centre - Point{icon.width() / 2, icon.height() / 2};
    const Rect shown = Rect::sized(corner.x, corner.y, icon.width(), icon.height()) & box;
    for (int y = shown.top; y < shown.bottom; ++y) {
        for (int x = shown.left; x < shown.right; ++x) {
            screen.setPixel({x, y}, icon.pixel(Point{x, y} - corner));
        }
    }
}

} // namespace

Launcher::Launcher(std::vector<Manifest> games) : games_(std::move(games)) {
    draw();
}

std::optional<std::size_t> Launcher::handle(const input::Action& action) {
    if (games_.empty()) {
        return std::nullopt;
    }
    const bool starts = std::visit(
        [this](const auto& each) {
            if constexpr (requires { this->react(each); }) {
                return this->react(each);
            }
            return false;
        },
        action);
    draw();
    return starts ? std::optional(selected_) : std::nullopt;
}

void Launcher::select(std::size_t game) {
    selected_ = game;
    draw();
}

void Launcher::setTime(std::string time) {
    if (time != time_) {
        time_ = std::move(time);
        draw();
    }
}

Rect Launcher::cell(std::size_t game) const {
    const int place = static_cast<int>(game % perPage);
    return game / perPage != selected_ / perPage
               ? Rect{}
               : Rect::sized(1 + place % columns * cellWidth,
                             gridTop + place / columns * cellHeight, cellWidth, cellHeight);
}

bool Launcher::react(const input::Press& press) {
    const Button button = press.button;
    move(button == Button::up      ? -columns
         : button == Button::down  ? columns
         : button == Button::hard2 ? -1
         : button == Button::hard3 ? 1
                                   : 0);
    return button == Button::hard4 || button == Button::menu;
}

bool Launcher::react(const input::Stroke& stroke) {
    using input::Stroke;
    if (stroke.code == Stroke::cursorLeft || stroke.code == Stroke::cursorRight) {
        move(stroke.code == Stroke::cursorLeft ? -1 : 1);
    }
    // A letter goes to the next game whose title or name begins with it.
    const std::string letter(1, static_cast<char>(stroke.code));
    for (std::size_t step = 1; step <= games_.size(); ++step) {
        const std::size_t game = (selected_ + step) % games_.size();
        if (boost::istarts_with(games_[game].title, letter) ||
            boost::istarts_with(games_[game].name, letter)) {
            selected_ = game;
            break;
        }
    }
    return stroke.code == Stroke::newline || stroke.code == ' ';
}

bool Launcher::react(const input::Pen& pen) {
    if (pen_) {
        pen_->at = pen.at;
        return false;
    }
    pen_ = {pen.at, pen.at};
    for (std::size_t game = 0; game < games_.size(); ++game) {
        selected_ = cell(game).contains(pen.at) ? game : selected_;
    }
    if (games_.size() > perPage && pageTurner.contains(pen.at)) {
        const std::size_t next = (selected_ / perPage + 1) * perPage;
        selected_ = next < games_.size() ? next : 0;
    }
    return false;
}

bool Launcher::react(const input::Lift&) {
    const bool tapped = penIsOnSelection();
    pen_.reset();
    return tapped;
}

bool Launcher::penIsOnSelection() const {
    return pen_ && cell(selected_).contains(pen_->from) && cell(selected_).contains(pen_->at);
}

void Launcher::move(int by) {
    const int last = static_cast<int>(games_.size()) - 1;
    const int to = static_cast<int>(selected_) + by;
    if (to >= 0 && to / columns <= last / columns) {
        selected_ = std::min(to, last);
    }
}

void Launcher::draw() {
    screen_ = {};
    const Canvas canvas(screen_);
    const std::u16string title = u"Games";
    canvas.fillRounded({0, 0, textWidth(title) + 8, 18}, 3, Ink::black);
    canvas.fill({0, 13, screenSize, 15}, Ink::black);
    canvas.fill({0, 15, screenSize, 18}, Ink::white);
    canvas.text(title, {4, 1}, TextMode::inverted);
    const std::u16string time = toUtf16(time_);
    canvas.text(time, {screenSize - textWidth(time), 0});

    for (std::size_t game = 0; game < games_.size(); ++game) {
        if (!cell(game).empty()) {
            drawGame(game);
        }
    }
    canvas.line({0, pageTurner.top - 1}, {screenSize - 1, pageTurner.top - 1}, Ink::grayStroke);
    canvas.text(games_.empty() ? u"No games are installed." : u"Tap a game, or press Enter.",
                {1, pageTurner.top + 2});
    if (games_.size() > perPage) {
        const std::u16string more = u"More »";
        canvas.text(more, {screenSize - textWidth(more), pageTurner.top + 2});
    }
}

void Launcher::drawGame(std::size_t game) {
    const Rect place = cell(game);
    const int centre = place.left + cellWidth / 2;
    const Rect icon = Rect::sized(centre - iconWidth / 2, place.top + 4, iconWidth, iconHeight);
    drawIcon(screen_, games_[game], icon);

    const Canvas canvas(screen_, place);
    const bool selected = game == selected_;
    const auto lines = captionOf(games_[game].title);
    const int lineCount = std::min(static_cast<int>(lines.size()), 3);
    const int top = icon.bottom + 2;
    if (selected) {
        canvas.fillRounded({place.left, top, place.right, top + lineCount * fontHeight + 1}, 3,
                           Ink::black);
    }
    for (int line = 0; line < lineCount; ++line) {
        const std::u16string text = toUtf16(lines[line]);
        const Point at{centre + 1 - (textWidth(text) + 1) / 2, top + line * fontHeight};
        canvas.text(text, at, selected ? TextMode::erase : TextMode::plain);
    }
    if (selected && penIsOnSelection()) {
        canvas.fillRounded(icon.grown(1), 2, Ink::invert);
    }
}

} // namespace palmkvm
