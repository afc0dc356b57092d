#include "host/key_editor.hpp"

#include <boost/algorithm/string/case_conv.hpp>

namespace palmkvm {

Bindings KeyEditor::bindings(const Settings& settings) const {
    return Bindings(settings.keys, forOneGame_ ? game_ : Manifest());
}

std::optional<Key> KeyEditor::keyOf(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) {
        return std::nullopt;
    }
    const SDL_Keysym& key = event.key.keysym;
    const bool isModifier = key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
    if (event.key.repeat != 0 || isModifier != (event.type == SDL_KEYUP)) {
        return std::nullopt;
    }
    const auto held = [&](SDL_Keymod flag, Key::Modifiers modifier) {
        return !isModifier && (key.mod & flag) != 0 ? modifier : 0;
    };
    const Key pressed =
        Key::onKeyboard(key.scancode, held(KMOD_CTRL, Key::ctrl) | held(KMOD_ALT, Key::alt) |
                                          held(KMOD_SHIFT, Key::shift));
    return keyNamed(nameOf(pressed)) == pressed ? std::optional(pressed) : std::nullopt;
}

std::optional<Rebinding> KeyEditor::take(Key key, const Settings& settings) {
    const std::optional<KeyAction> action = std::exchange(awaited_, std::nullopt);
    if (!action || key == Key::onKeyboard(Key::escape)) {
        return std::nullopt;
    }
    Rebinding line{forOneGame_ ? boost::to_lower_copy(game_.name) : "", *action};
    for (const Key::Device device : {Key::Device::keyboard, Key::Device::pad}) {
        for (const Key each : bindings(settings).keysFor(*action, device)) {
            line.keys.push_back(each);
        }
    }
    if (std::erase(line.keys, key) == 0) {
        line.keys.insert(line.keys.begin(), key);
    }
    return line;
}

} // namespace palmkvm
