#pragma once

// Everything that a key or a pad button can be bound to.

#include "device/input_event.hpp"

namespace palmkvm {

enum class KeyAction : std::uint8_t {
    // The device's buttons, in the order of Button.
    up,
    down,
    hard1,
    hard2,
    hard3,
    hard4,
    menu,
    calc,
    home,
    find,
    power,
    // A button for a program that takes system keys, and a stroke for one that it would end.
    left,
    right,
    fire,
    // The emulator's own commands.
    launcher,
    help,
    pause,
    stepBack,
    step,
    rewind,
    fast,
    slow,
    save,
    load,
    slots,
    restart,
    paste,
    screenshot,
    gif,
    look,
    skin,
    fullScreen,
    mute,
    quieter,
    louder,
    keys,
    debugger,
    quit
};

struct ActionInfo {
    KeyAction action;
    std::string_view name; ///< In the settings file.
    std::string_view label;
    std::array<std::string_view, 4> keys; ///< The defaults.
};

constexpr std::array<ActionInfo, 38> actions{{
    {KeyAction::up, "up", "Up", {"Up", "PageUp", "pad:dpup"}},
    {KeyAction::down, "down", "Down", {"Down", "PageDown", "pad:dpdown"}},
    {KeyAction::hard1, "hard1", "Button 1", {"F1", "pad:b"}},
    {KeyAction::hard2, "hard2", "Button 2", {"F2", "pad:x"}},
    {KeyAction::hard3, "hard3", "Button 3", {"F3", "pad:y"}},
    {KeyAction::hard4, "hard4", "Button 4", {"F4"}},
    {KeyAction::menu, "menu", "Menu", {"Insert", "Application", "pad:start"}},
    {KeyAction::calc, "calc", "Calc", {"Ctrl+Shift+C"}},
    {KeyAction::home, "home", "Home", {"Home"}},
    {KeyAction::find, "find", "Find", {"Ctrl+Shift+F"}},
    {KeyAction::power, "power", "Power", {"End"}},
    {KeyAction::left, "left", "Left", {"Left", "pad:dpleft"}},
    {KeyAction::right, "right", "Right", {"Right", "pad:dpright"}},
    {KeyAction::fire, "fire", "Fire", {"pad:a"}},
    {KeyAction::launcher, "launcher", "Launcher", {"Escape", "pad:back"}},
    {KeyAction::help, "help", "Help", {"F10", "Ctrl+H", "pad:guide"}},
    {KeyAction::pause, "pause", "Pause", {"F8", "Pause", "Ctrl+P", "pad:rightstick"}},
    {KeyAction::stepBack, "step-back", "Step back", {"F6"}},
    {KeyAction::step, "step", "Step a frame", {"F7"}},
    {KeyAction::rewind, "rewind", "Rewind (hold)", {"Ctrl+Z", "Grave", "pad:leftshoulder"}},
    {KeyAction::fast, "fast", "Fast-forward (hold)", {"Tab", "pad:rightshoulder"}},
    {KeyAction::slow, "slow", "Slow motion", {"Ctrl+T"}},
    {KeyAction::save, "save", "Quick save", {"F5"}},
    {KeyAction::load, "load", "Quick load", {"F9"}},
    {KeyAction::slots, "slots", "Save slots", {"Ctrl+O"}},
    {KeyAction::restart, "restart", "Restart", {"Ctrl+R"}},
    {KeyAction::paste, "paste", "Paste as Graffiti", {"Ctrl+V"}},
    {KeyAction::screenshot, "screenshot", "Screenshot", {"Ctrl+S"}},
    {KeyAction::gif, "gif", "Record a GIF", {"Ctrl+G"}},
    {KeyAction::look, "look", "LCD look", {"Ctrl+L"}},
    {KeyAction::skin, "skin", "Skin", {"Ctrl+K"}},
    {KeyAction::fullScreen, "full-screen", "Full screen", {"F11", "Alt+Return"}},
    {KeyAction::mute, "mute", "Mute", {"Ctrl+M"}},
    {KeyAction::quieter, "quieter", "Quieter", {"Ctrl+Down"}},
    {KeyAction::louder, "louder", "Louder", {"Ctrl+Up"}},
    {KeyAction::keys, "keys", "Change keys", {"Ctrl+B"}},
    {KeyAction::debugger, "debugger", "Debugger", {"F12"}},
    {KeyAction::quit, "quit", "Quit", {"Ctrl+Q"}},
}};

constexpr const ActionInfo& info(KeyAction action) {
    return actions[static_cast<std::size_t>(action)];
}

constexpr KeyAction actionOf(Button button) {
    return static_cast<KeyAction>(button);
}

/// Only for an action that is one of the device's buttons.
constexpr Button buttonOf(KeyAction action) {
    return static_cast<Button>(action);
}

/// One of the four ways. A finger may slide from one to another.
constexpr bool steers(KeyAction action) {
    return action == KeyAction::up || action == KeyAction::down || action == KeyAction::left ||
           action == KeyAction::right;
}

/// A command that lasts for as long as its key is down.
constexpr bool actsWhileHeld(KeyAction action) {
    return action == KeyAction::rewind || action == KeyAction::fast;
}

/// Those whose effect the help overlay itself shows.
constexpr bool isSetting(KeyAction action) {
    return action == KeyAction::slow || (action >= KeyAction::look && action <= KeyAction::louder);
}

constexpr bool isCommand(KeyAction action) {
    return action >= KeyAction::launcher;
}

} // namespace palmkvm
