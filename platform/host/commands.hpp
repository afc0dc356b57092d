#pragma once

#include "host/live_gif.hpp"
#include "host/overlays.hpp"

namespace palmkvm {

/// What the emulator's own keys do, and the state that they leave: the speed, the look, an
/// overlay, a GIF being recorded.
class Commands {
public:
    Commands(WindowParts& window, Handheld& handheld) : window_(window), handheld_(handheld) {}

    Player::Mode mode() const;
    Look look() const { return lookOverride_.value_or(window_.settings->look); }
    bool isRecordingGif() const { return gif_.has_value(); }
    bool wantsToQuit() const { return quitting_; }
    bool isSlow() const { return slow_; }
    Overlays& overlays() { return overlays_; }

    void carryOut(Command command);
    void perform(KeyAction action);
    /// True if an overlay, or the backlight, has taken it from the device.
    bool intercept(const input::Action& action);
    void paste(std::string_view text);

    /// Adds what the LCD shows to the GIF.
    void update(HostTime now);
    void finishGif();

private:
    void changeSetting(KeyAction action);
    void performInGame(KeyAction action, Player& player);
    void capture(std::string_view ending,
                 const std::function<void(const std::filesystem::path&, PictureStyle)>& write);

    WindowParts& window_;
    Handheld& handheld_;
    Overlays overlays_{window_, handheld_, [this](KeyAction action) { perform(action); }};
    std::optional<Look> lookOverride_; ///< By the power button, which is no setting.
    std::optional<LiveGif> gif_;
    bool slow_ = false;
    bool fast_ = false;
    bool rewinding_ = false;
    bool quitting_ = false;
};

} // namespace palmkvm
