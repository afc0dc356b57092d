#include "handheld/bindings.hpp"

#include <boost/algorithm/string/predicate.hpp>

namespace palmkvm {

Bindings::Bindings(std::span<const Rebinding> user, const Manifest& game)
    : spaceFires_(game.spaceFires) {
    for (const ActionInfo& each : actions) {
        for (const std::string_view name : each.keys) {
            if (const auto key = keyNamed(name)) {
                bind({*key, each.action});
            }
        }
    }
    for (const GameKey& own : game.keys) {
        if (const auto key = keyNamed(own.key)) {
            bind({*key, actionOf(own.button), true});
        }
        if (!own.label.empty()) {
            gameLabels_[static_cast<std::size_t>(own.button)] = own.label;
        }
    }
    for (const bool forThisGame : {false, true}) {
        for (const Rebinding& line : user) {
            const bool applies = line.game.empty()
                                     ? !forThisGame
                                     : forThisGame && boost::iequals(line.game, game.name);
            if (!applies) {
                continue;
            }
            std::erase_if(bindings_, [&](const Binding& old) {
                return old.action == line.action && (forThisGame || !old.fromGame);
            });
            for (const Key key : line.keys) {
                bind({key, line.action});
            }
        }
    }
    if (const Key escape = Key::onKeyboard(Key::escape); find(escape) != KeyAction::launcher) {
        bind({escape, KeyAction::launcher});
    }
    std::stable_partition(bindings_.begin(), bindings_.end(),
                          [](const Binding& binding) { return !binding.fromGame; });
}

void Bindings::bind(Binding binding) {
    std::erase_if(bindings_, [&](const Binding& old) { return old.key == binding.key; });
    bindings_.push_back(binding);
}

std::optional<KeyAction> Bindings::exactly(Key key) const {
    const auto found = std::find_if(bindings_.begin(), bindings_.end(),
                                    [&](const Binding& binding) { return binding.key == key; });
    return found != bindings_.end() ? std::optional(found->action) : std::nullopt;
}

std::optional<KeyAction> Bindings::find(Key key) const {
    if (const auto action = exactly(key)) {
        return action;
    }
    // Alt+Tab and Alt+F4 are the desktop's.
    return (key.modifiers & Key::alt) != 0 ? std::nullopt : exactly(key.bare());
}

std::vector<Key> Bindings::keysFor(KeyAction action, Key::Device device) const {
    std::vector<Key> keys;
    for (const Binding& binding : bindings_) {
        if (binding.action == action && binding.key.device == device) {
            keys.push_back(binding.key);
        }
    }
    return keys;
}

std::vector<Key> Bindings::gameKeysFor(KeyAction action, Key::Device device) const {
    std::vector<Key> keys = keysFor(action, device);
    const auto own = std::count_if(bindings_.begin(), bindings_.end(), [&](const Binding& each) {
        return each.fromGame && each.action == action && each.key.device == device;
    });
    std::rotate(keys.begin(), keys.end() - own, keys.end());
    return own > 0 || !gameLabel(action).empty() ? keys : std::vector<Key>{};
}

} // namespace palmkvm
