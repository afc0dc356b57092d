#include "web/shell/key_table.hpp"

namespace palmkvm::web {
namespace {

std::vector<BrowserKey> listKeys() {
    // clang-format off
    std::vector<BrowserKey> keys{
        {40, "Return", "Enter"}, {41, "Escape"}, {42, "Backspace"}, {43, "Tab"}, {44, "Space"},
        {45, "-", "Minus"}, {46, "=", "Equal"}, {47, "[", "BracketLeft"}, {48, "]", "BracketRight"},
        {49, "\\", "Backslash"}, {51, ";", "Semicolon"}, {52, "'", "Quote"}, {53, "`", "Backquote"},
        {54, ",", "Comma"}, {55, ".", "Period"}, {56, "/", "Slash"}, {57, "CapsLock"}, {72, "Pause"},
        {73, "Insert"}, {74, "Home"}, {75, "PageUp"}, {76, "Delete"}, {77, "End"}, {78, "PageDown"},
        {79, "Right", "ArrowRight"}, {80, "Left", "ArrowLeft"}, {81, "Down", "ArrowDown"},
        {82, "Up", "ArrowUp"}, {84, "Keypad /", "NumpadDivide"}, {85, "Keypad *", "NumpadMultiply"},
        {86, "Keypad -", "NumpadSubtract"}, {87, "Keypad +", "NumpadAdd"},
        {88, "Keypad Enter", "NumpadEnter"}, {99, "Keypad .", "NumpadDecimal"},
        {101, "Application", "ContextMenu"}, {224, "Left Ctrl", "ControlLeft"},
        {225, "Left Shift", "ShiftLeft"}, {226, "Left Alt", "AltLeft"},
        {228, "Right Ctrl", "ControlRight"}, {229, "Right Shift", "ShiftRight"},
        {230, "Right Alt", "AltRight"}};
    // clang-format on
    for (int i = 0; i < 26; ++i) {
        const std::string letter(1, static_cast<char>('A' + i));
        keys.push_back({4 + i, letter, "Key" + letter});
    }
    for (int i = 0; i < 10; ++i) {
        const std::string digit = std::to_string((i + 1) % 10);
        keys.push_back({30 + i, digit, "Digit" + digit});
        keys.push_back({89 + i, "Keypad " + digit, "Numpad" + digit});
    }
    for (int i = 0; i < 12; ++i) {
        keys.push_back({58 + i, "F" + std::to_string(i + 1)});
    }
    for (BrowserKey& key : keys) {
        key.eventCode = key.eventCode.empty() ? key.name : key.eventCode;
    }
    return keys;
}

} // namespace

const std::vector<BrowserKey>& browserKeys() {
    static const std::vector<BrowserKey> keys = listKeys();
    return keys;
}

} // namespace palmkvm::web
