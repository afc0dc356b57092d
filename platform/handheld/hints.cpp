#include "handheld/hints.hpp"

#include <fmt/format.h>

#include <set>

namespace palmkvm {
namespace {

using Line = Status::Line;

void append(std::string& list, const std::string& item, std::string_view separator) {
    if (!list.empty() && !item.empty()) {
        list += separator;
    }
    list += item;
}

/// What also presses that button, in a program that takes it.
std::optional<KeyAction> aliasOf(KeyAction button) {
    return button == KeyAction::hard2   ? std::optional(KeyAction::left)
           : button == KeyAction::hard3 ? std::optional(KeyAction::right)
           : button == KeyAction::hard4 ? std::optional(KeyAction::fire)
                                        : std::nullopt;
}

Line position(const char* state, const Session& session) {
    const Millis::rep time = toMillis(session.state().now).count();
    return {{state, ""},
            {"", fmt::format("frame {}", std::max(session.frameNumber(), 0))},
            {"", fmt::format("{}:{:02}.{:03}", time / 60'000, time / 1000 % 60, time % 1000)}};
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
    static const Bindings defaults;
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

std::vector<KeyLine> buttonKeys(const Bindings& bindings, Key::Device device) {
    std::vector<KeyLine> lines;
    std::set<KeyAction> listed;
    const auto add = [&](std::string_view label, const std::vector<Key>& keys) {
        if (!keys.empty()) {
            lines.push_back({std::string(label), keysLabel(keys, keys.size())});
        }
    };
    for (const ActionInfo& each : actions) {
        if (const std::string& label = bindings.gameLabel(each.action); !label.empty()) {
            std::vector<Key> keys = bindings.gameKeysFor(each.action, device);
            listed.insert(each.action);
            if (const auto alias = aliasOf(each.action)) {
                const std::vector<Key> more = bindings.keysFor(*alias, device);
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
        std::vector<Key> keys = bindings.keysFor(action, device);
        if (action == KeyAction::fire && bindings.spaceFires() && device == Key::Device::keyboard) {
            keys.push_back(Key::onKeyboard(Key::space));
        }
        if (!listed.contains(action)) {
            add(info(action).label, keys);
        }
    }
    return lines;
}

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
    return {.lines = {{{{"Replaying", fmt::format("{}%", static_cast<int>(*progress * 100))}},
                       {{"Esc", "Cancel"}}}},
            .progress = progress};
}

} // namespace palmkvm
