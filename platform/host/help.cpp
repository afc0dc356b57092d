#include "host/help.hpp"

#include "device/font.hpp"
#include "host/painter.hpp"
#include "host/text.hpp"

#include <fmt/format.h>

#include <set>

namespace palmkvm {
namespace {

using Row = Help::Row;

constexpr int widest = 230;
constexpr int padding = 4;

void append(std::string& list, const std::string& item, std::string_view separator) {
    if (!list.empty() && !item.empty()) {
        list += separator;
    }
    list += item;
}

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

/// What also presses that button, in a program that takes it.
std::optional<KeyAction> aliasOf(KeyAction button) {
    return button == KeyAction::hard2   ? std::optional(KeyAction::left)
           : button == KeyAction::hard3 ? std::optional(KeyAction::right)
           : button == KeyAction::hard4 ? std::optional(KeyAction::fire)
                                        : std::nullopt;
}

/// What the game has a word for comes first, with every key that does it.
void addGameRows(std::vector<Row>& rows, const Help::Facts& facts) {
    rows.push_back({Row::Kind::heading, facts.gameTitle.empty() ? "The Palm" : facts.gameTitle});
    const Bindings& bindings = facts.bindings;
    std::set<KeyAction> listed;
    const auto add = [&](std::string_view label, const std::vector<Key>& keys) {
        if (!keys.empty()) {
            rows.push_back({.label = std::string(label), .keys = keysLabel(keys, keys.size())});
        }
    };
    for (const ActionInfo& each : actions) {
        if (const std::string& label = bindings.gameLabel(each.action); !label.empty()) {
            std::vector<Key> keys = bindings.gameKeysFor(each.action, facts.device);
            listed.insert(each.action);
            if (const auto alias = aliasOf(each.action)) {
                const std::vector<Key> more = bindings.keysFor(*alias, facts.device);
                keys.insert(keys.begin(), more.begin(), more.end());
                listed.insert(*alias);
            }
            add(label, keys);
        }
    }
    for (const KeyAction action :
         {KeyAction::up, KeyAction::down, KeyAction::left, KeyAction::right, KeyAction::fire,
          KeyAction::hard1, KeyAction::hard2, KeyAction::hard3, KeyAction::hard4, KeyAction::home,
          KeyAction::menu, KeyAction::calc, KeyAction::find, KeyAction::power}) {
        std::vector<Key> keys = bindings.keysFor(action, facts.device);
        if (action == KeyAction::fire && bindings.spaceFires() &&
            facts.device == Key::Device::keyboard) {
            keys.push_back(Key::onKeyboard(SDL_SCANCODE_SPACE));
        }
        if (!listed.contains(action)) {
            add(info(action).label, keys);
        }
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

std::string keysLabel(const std::vector<Key>& keys, std::size_t most) {
    std::string label;
    for (const Key key : std::span(keys).first(std::min(most, keys.size()))) {
        append(label, labelOf(key), ", ");
    }
    return label;
}

std::string steeringLabel(const Bindings& bindings, Key::Device device) {
    std::string label;
    bool hasDefaults = true;
    const Bindings defaults;
    for (const KeyAction action :
         {KeyAction::up, KeyAction::left, KeyAction::down, KeyAction::right}) {
        append(label, keysLabel(bindings.keysFor(action, device)), " ");
        hasDefaults =
            hasDefaults && bindings.find(defaults.keysFor(action, device).front()) == action;
    }
    if (label.size() == std::string_view("W A S D").size()) {
        std::erase(label, ' ');
        return label;
    }
    return !hasDefaults ? label : device == Key::Device::pad ? "D-pad" : "Arrows";
}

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
