#include "handheld/key.hpp"

#include "handheld/key_names.hpp"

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

std::optional<Key> padKeyNamed(std::string_view name) {
    for (std::size_t i = 0; i < padButtonNames.size(); ++i) {
        if (boost::iequals(name, padButtonNames[i])) {
            return Key::onPad(static_cast<PadButton>(i));
        }
    }
    return std::nullopt;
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

std::string capOf(int code) {
    return code == Key::escape ? "Esc" : code == Key::enter ? "Enter" : keyCapOf(code);
}

} // namespace

std::optional<Key> keyNamed(std::string_view name) {
    if (takePrefix(name, "pad", ':')) {
        return padKeyNamed(name);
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
    const std::optional<int> code = keyCodeNamed(spelled);
    return code ? std::optional(Key::onKeyboard(*code, modifiers)) : std::nullopt;
}

std::string labelOf(Key key) {
    return key.device == Key::Device::pad ? std::string(padButtonNames.at(key.code))
                                          : modifiersOf(key) + capOf(key.code);
}

std::string nameOf(Key key) {
    if (key.device == Key::Device::pad) {
        return "pad:" + labelOf(key);
    }
    std::string name = keyNameOf(key.code);
    for (const auto& [sign, word] : signNames) {
        if (name.ends_with(sign)) {
            name.replace(name.size() - 1, 1, word);
        }
    }
    return modifiersOf(key) + name;
}

} // namespace palmkvm
