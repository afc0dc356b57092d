#pragma once

#include "host/handheld.hpp"
#include "host/live_gif.hpp"
#include "host/window_parts.hpp"

namespace palmkvm {

/// What the emulator's own keys do, and the state that they leave: the speed, the look, the help
/// overlay, a GIF being recorded.
class Commands {
public:
    Commands(WindowParts& window, Handheld& handheld) : window_(window), handheld_(handheld) {}

    Player::Mode mode() const;
    Look look() const { return lookOverride_.value_or(window_.settings->look); }
    bool isRecordingGif() const { return gif_.has_value(); }
    bool wantsToQuit() const { return quitting_; }
    /// The overlay as it should be drawn, if it is open.
    const std::optional<Help>& help();

    void carryOut(Command command);
    void perform(KeyAction action);
    /// These two are true if the overlay, or the backlight, has taken it from the device.
    bool intercept(const input::Action& action);
    bool interceptMouse(const SDL_Event& inPixels);
    void paste(std::string_view text);

    /// Adds what the LCD shows to the GIF.
    void update(HostTime now);
    void finishGif();

private:
    void changeSetting(KeyAction action);
    void performInGame(KeyAction action, Player& player);
    void pickFromHelp();
    void capture(std::string_view ending,
                 const std::function<void(const std::filesystem::path&, PictureStyle)>& write);

    WindowParts& window_;
    Handheld& handheld_;
    std::optional<Help> help_;
    std::optional<Look> lookOverride_; ///< By the power button, which is no setting.
    std::optional<LiveGif> gif_;
    bool slow_ = false;
    bool fast_ = false;
    bool rewinding_ = false;
    bool quitting_ = false;
};

} // namespace palmkvm
