#include "host/help.hpp"

#include "device/font.hpp"
#include "handheld/text.hpp"
#include "host/painter.hpp"

#include <fmt/format.h>

namespace palmkvm {
namespace {

using Row = Help::Row;

constexpr int widest = 230;
constexpr int padding = 4;

std::string valueOf(KeyAction action, const Help::Facts& facts) {
    const auto onOff = [](bool on) { return on ? "on" : "off"; };
    switch (action) {
    case KeyAction::slow:
        return onOff(facts.slow);
    case KeyAction::look:
        return std::string(info(facts.settings.look).name);
    case KeyAction::skin:
        return onOff(facts.settings.skin);
    case KeyAction::fullScreen:
        return onOff(facts.settings.fullScreen);
    case KeyAction::mute:
        return onOff(facts.settings.mute);
    case KeyAction::quieter:
    case KeyAction::louder:
        return fmt::format("{}%", facts.settings.volume);
    default:
        return {};
    }
}

void addGameRows(std::vector<Row>& rows, const Help::Facts& facts) {
    rows.push_back({Row::Kind::heading, facts.gameTitle.empty() ? "The Palm" : facts.gameTitle});
    for (KeyLine& line : buttonKeys(facts.bindings, facts.device)) {
        rows.push_back({.label = std::move(line.label), .keys = std::move(line.keys)});
    }
    rows.push_back({.label = "Pen, Graffiti", .keys = "mouse, typing"});
}

void addEditorRows(std::vector<Row>& rows, const Help::Facts& facts) {
    const KeyEditor& editor = *facts.editor;
    const Bindings bindings = editor.bindings(facts.settings);
    rows.push_back({Row::Kind::heading, "Change keys"});
    rows.push_back({Row::Kind::note, "Pick one, and press a key to add or drop."});
    rows.push_back({.label = "In",
                    .value = editor.isForOneGame() ? facts.gameTitle : "all games",
                    .command = KeyAction::keys});
    for (const ActionInfo& each : actions) {
        if (each.action != KeyAction::keys) {
            const std::vector<Key> keys = bindings.keysFor(each.action, facts.device);
            const std::string& own = facts.bindings.gameLabel(each.action);
            const bool awaited = editor.awaited() == each.action;
            rows.push_back({.label = std::string(each.label),
                            .value = awaited ? "press a key or button" : own,
                            .keys = awaited ? "" : keysLabel(keys, keys.size()),
                            .command = each.action});
        }
    }
}

/// Moves the keys that do not fit on a row to rows of their own.
std::vector<Row> wrapped(std::vector<Row> rows, int width) {
    std::vector<Row> lines;
    for (Row& row : rows) {
        const int room = std::max(width - widthOf(row.label) - widthOf(row.value) - 8, width / 3);
        const std::vector<std::string> parts = wrapText(row.keys, room);
        row.keys = parts.empty() ? "" : parts.front();
        lines.push_back(std::move(row));
        for (std::size_t i = 1; i < parts.size(); ++i) {
            lines.push_back({.keys = parts[i]});
        }
    }
    return lines;
}

void addCommandRows(std::vector<Row>& rows, const Help::Facts& facts) {
    rows.push_back({Row::Kind::heading, "The emulator"});
    for (const ActionInfo& each : actions) {
        if (isCommand(each.action) && each.action != KeyAction::help) {
            const bool held = actsWhileHeld(each.action);
            rows.push_back(
                {.label = std::string(each.label),
                 .value = valueOf(each.action, facts),
                 .keys = keysLabel(facts.bindings.keysFor(each.action, facts.device), SIZE_MAX),
                 .command = held ? std::nullopt : std::optional(each.action)});
        }
    }
}

} // namespace

void Help::update(const Facts& facts, const Layout& layout) {
    scale_ = layout.textScale();
    const Rect column = layout.column();
    const int width = std::min(column.width() / scale_, widest);

    rows_.clear();
    if (facts.editor != nullptr) {
        addEditorRows(rows_, facts);
    } else {
        addGameRows(rows_, facts);
        addCommandRows(rows_, facts);
    }
    rows_ = wrapped(std::move(rows_), width - 2 * padding - 2);
    for (std::string& line :
         wrapText("Settings are in " + facts.settingsFile.string(), width - 2 * padding - 2)) {
        rows_.push_back({Row::Kind::note, std::move(line)});
    }
    const int height = std::min(column.height() / scale_,
                                static_cast<int>(rows_.size()) * fontHeight + 2 * padding);
    area_ = Rect::sized((column.width() - width * scale_) / 2,
                        (column.height() - height * scale_) / 2, width * scale_, height * scale_);
    scroll(0);
}

int Help::visibleRows() const {
    return std::clamp((area_.height() / scale_ - 2 * padding) / fontHeight, 0,
                      static_cast<int>(rows_.size()));
}

void Help::move(int direction) {
    for (int row = selected_.value_or(top_) + direction; row >= 0 && row < std::ssize(rows_);
         row += direction) {
        if (rows_[row].command) {
            selected_ = row;
            top_ = std::min(std::max(top_, row + 1 - visibleRows()), row);
            return;
        }
    }
    scroll(direction * visibleRows());
}

void Help::scroll(int rows) {
    top_ = std::clamp(top_ + rows, 0, static_cast<int>(rows_.size()) - visibleRows());
}

bool Help::point(Point pixel) {
    const int line = ((pixel.y - area_.top) / scale_ - padding) / fontHeight;
    const bool onCommand =
        area_.contains(pixel) && line < visibleRows() && rows_[top_ + line].command;
    selected_ = onCommand ? std::optional(top_ + line) : std::nullopt;
    return area_.contains(pixel);
}

std::optional<KeyAction> Help::selected() const {
    return selected_ && *selected_ < std::ssize(rows_) ? rows_[*selected_].command : std::nullopt;
}

void Help::draw(SDL_Renderer& renderer) const {
    const Painter painter(renderer, area_, scale_);
    const int right = painter.width() - padding - 2;
    painter.card({0, 0, painter.width(), painter.height()}, palette::card);
    for (int line = 0; line < visibleRows(); ++line) {
        const Row& row = rows_[top_ + line];
        const int y = padding + line * fontHeight;
        if (selected_ == top_ + line) {
            painter.fill({1, y, right + 2, y + fontHeight}, palette::highlight);
        }
        const bool heading = row.kind == Row::Kind::heading;
        const int end = painter.text(row.label, {padding, y},
                                     heading                       ? palette::accent
                                     : row.kind == Row::Kind::note ? palette::dim
                                                                   : palette::text);
        if (heading) {
            painter.fill({end + 3, y + 6, right, y + 7}, palette::highlight);
        }
        const int valueEnd = painter.text(row.value, {end + 4, y}, palette::accent);
        painter.text(row.keys, {std::max(right - widthOf(row.keys), valueEnd), y}, palette::dim);
    }
    if (const int count = static_cast<int>(rows_.size()); visibleRows() < count) {
        const auto yOf = [&](int row) { return 1 + row * (painter.height() - 2) / count; };
        painter.fill({right + 3, yOf(top_), right + 5, yOf(top_ + visibleRows())}, palette::dim);
    }
}

} // namespace palmkvm
