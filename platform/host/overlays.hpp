#pragma once

#include "handheld/handheld.hpp"
#include "host/window_parts.hpp"

namespace palmkvm {

/// What opens over the device, and takes its input meanwhile: the help, the key editor, which is
/// shown as a help, and the save slots. At most one is open.
class Overlays {
public:
    /// `perform` carries out a command that is picked from the help.
    Overlays(WindowParts& window, Handheld& handheld, std::function<void(KeyAction)> perform)
        : window_(window), handheld_(handheld), perform_(std::move(perform)) {}

    bool anyOpen() const { return help_ || saves_; }
    /// Each as it should be drawn. The help shows the look and the speed, which are not its own.
    const std::optional<Help>& help(Look look, bool slow);
    const std::optional<SaveSlots>& saves();

    /// Each of these is true if nothing else is to be done about it. Any command but a setting
    /// closes what is open.
    bool perform(KeyAction action);
    bool handle(const input::Action& action);
    bool handle(const SDL_Event& inPixels);
    bool takeKey(Key key);

private:
    void close();
    void pick();
    bool handleMouse(const SDL_Event& inPixels);

    WindowParts& window_;
    Handheld& handheld_;
    std::function<void(KeyAction)> perform_;
    std::optional<Help> help_;
    std::optional<KeyEditor> editor_;
    std::optional<SaveSlots> saves_;
};

} // namespace palmkvm
