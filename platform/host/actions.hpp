#pragma once

// Everything that a key or a pad button can be bound to.

#include "device/input_event.hpp"

namespace palmkvm {

enum class Action : std::uint8_t {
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
    debugger,
    quit
};

struct ActionInfo {
    Action action;
    std::string_view name; ///< In the settings file.
    std::string_view label;
    std::array<std::string_view, 4> keys; ///< The defaults.
};

constexpr std::array<ActionInfo, 36> actions{{
    {Action::up, "up", "Up", {"Up", "PageUp", "pad:dpup"}},
    {Action::down, "down", "Down", {"Down", "PageDown", "pad:dpdown"}},
    {Action::hard1, "hard1", "Button 1", {"F1", "pad:b"}},
    {Action::hard2, "hard2", "Button 2", {"F2", "pad:x"}},
    {Action::hard3, "hard3", "Button 3", {"F3", "pad:y"}},
    {Action::hard4, "hard4", "Button 4", {"F4"}},
    {Action::menu, "menu", "Menu", {"Insert", "Application", "pad:start"}},
    {Action::calc, "calc", "Calc", {"Ctrl+Shift+C"}},
    {Action::home, "home", "Home", {"Home"}},
    {Action::find, "find", "Find", {"Ctrl+Shift+F"}},
    {Action::power, "power", "Power", {"End"}},
    {Action::left, "left", "Left", {"Left", "pad:dpleft"}},
    {Action::right, "right", "Right", {"Right", "pad:dpright"}},
    {Action::fire, "fire", "Fire", {"pad:a"}},
    {Action::launcher, "launcher", "Launcher", {"Escape", "pad:back"}},
    {Action::help, "help", "Help", {"F10", "Ctrl+H", "pad:guide"}},
    {Action::pause, "pause", "Pause", {"F8", "Pause", "Ctrl+P", "pad:rightstick"}},
    {Action::stepBack, "step-back", "Step back", {"F6"}},
    {Action::step, "step", "Step a frame", {"F7"}},
    {Action::rewind, "rewind", "Rewind (hold)", {"Ctrl+Z", "Grave", "pad:leftshoulder"}},
    {Action::fast, "fast", "Fast-forward (hold)", {"Tab", "pad:rightshoulder"}},
    {Action::slow, "slow", "Slow motion", {"Ctrl+T"}},
    {Action::save, "save", "Quick save", {"F5"}},
    {Action::load, "load", "Quick load", {"F9"}},
    {Action::restart, "restart", "Restart", {"Ctrl+R"}},
    {Action::paste, "paste", "Paste as Graffiti", {"Ctrl+V"}},
    {Action::screenshot, "screenshot", "Screenshot", {"Ctrl+S"}},
    {Action::gif, "gif", "Record a GIF", {"Ctrl+G"}},
    {Action::look, "look", "LCD look", {"Ctrl+L"}},
    {Action::skin, "skin", "Skin", {"Ctrl+K"}},
    {Action::fullScreen, "full-screen", "Full screen", {"F11", "Alt+Return"}},
    {Action::mute, "mute", "Mute", {"Ctrl+M"}},
    {Action::quieter, "quieter", "Quieter", {"Ctrl+Down"}},
    {Action::louder, "louder", "Louder", {"Ctrl+Up"}},
    {Action::debugger, "debugger", "Debugger", {"F12"}},
    {Action::quit, "quit", "Quit", {"Ctrl+Q"}},
}};

constexpr const ActionInfo& info(Action action) {
    return actions[static_cast<std::size_t>(action)];
}

constexpr Action actionOf(Button button) {
    return static_cast<Action>(button);
}

/// Only for an action that is one of the device's buttons.
constexpr Button buttonOf(Action action) {
    return static_cast<Button>(action);
}

/// A command that lasts for as long as its key is down.
constexpr bool actsWhileHeld(Action action) {
    return action == Action::rewind || action == Action::fast;
}

constexpr bool isCommand(Action action) {
    return action >= Action::launcher;
}

} // namespace palmkvm
