#include "host/key.hpp"

#include <boost/algorithm/string/predicate.hpp>

namespace palmkvm {
namespace {

constexpr std::array<std::pair<Key::Modifiers, std::string_view>, 3> modifierNames{
    {{Key::ctrl, "Ctrl"}, {Key::alt, "Alt"}, {Key::shift, "Shift"}}};

void skipSpaces(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
}

/// Takes a word in any case and its separator off the front, if both are there.
bool takePrefix(std::string_view& text, std::string_view word, char separator) {
    if (!boost::istarts_with(text, word)) {
        return false;
    }
    std::string_view rest = text.substr(word.size());
    skipSpaces(rest);
    if (!rest.starts_with(separator)) {
        return false;
    }
    text = rest.substr(1);
    skipSpaces(text);
    return true;
}

std::optional<Key> padKeyNamed(const std::string& name) {
    switch (SDL_GameControllerGetAxisFromString(name.c_str())) {
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        return Key::onPad(Key::leftTrigger);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return Key::onPad(Key::rightTrigger);
    default:
        const auto button = SDL_GameControllerGetButtonFromString(name.c_str());
        return button != SDL_CONTROLLER_BUTTON_INVALID ? std::optional(Key::onPad(button))
                                                       : std::nullopt;
    }
}

std::string modifiersOf(Key key) {
    std::string prefix;
    for (const auto& [modifier, word] : modifierNames) {
        if ((key.modifiers & modifier) != 0) {
            prefix += std::string(word) + '+';
        }
    }
    return prefix;
}

std::string capOf(SDL_Scancode code) {
    switch (code) {
    case SDL_SCANCODE_ESCAPE:
        return "Esc";
    case SDL_SCANCODE_RETURN:
        return "Enter";
    default:
        // Our font has no glyphs for a layout beyond Latin-1.
        const SDL_Keycode symbol = SDL_GetKeyFromScancode(code);
        return symbol > ' ' && symbol <= UINT8_MAX ? SDL_GetKeyName(symbol)
                                                   : SDL_GetScancodeName(code);
    }
}

} // namespace

std::optional<Key> keyNamed(std::string_view name) {
    if (takePrefix(name, "pad", ':')) {
        return padKeyNamed(std::string(name));
    }
    int modifiers = 0;
    for (std::size_t lengthBefore = 0; lengthBefore != name.size();) {
        lengthBefore = name.size();
        for (const auto& [modifier, word] : modifierNames) {
            modifiers |= takePrefix(name, word, '+') ? modifier : 0;
        }
    }
    std::string spelled(name);
    for (const auto& [sign, word] : signNames) {
        if (boost::iends_with(spelled, word)) {
            spelled = spelled.substr(0, spelled.size() - word.size()) + sign;
        }
    }
    const SDL_Scancode code = SDL_GetScancodeFromName(spelled.c_str());
    return code != SDL_SCANCODE_UNKNOWN ? std::optional(Key::onKeyboard(code, modifiers))
                                        : std::nullopt;
}

std::string labelOf(Key key) {
    if (key.device == Key::Device::pad) {
        return key.code == Key::leftTrigger ? "lefttrigger"
               : key.code == Key::rightTrigger
                   ? "righttrigger"
                   : SDL_GameControllerGetStringForButton(SDL_GameControllerButton(key.code));
    }
    return modifiersOf(key) + capOf(static_cast<SDL_Scancode>(key.code));
}

std::string nameOf(Key key) {
    if (key.device == Key::Device::pad) {
        return "pad:" + labelOf(key);
    }
    std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(key.code));
    for (const auto& [sign, word] : signNames) {
        if (name.ends_with(sign)) {
            name.replace(name.size() - 1, 1, word);
        }
    }
    return modifiersOf(key) + name;
}

} // namespace palmkvm
