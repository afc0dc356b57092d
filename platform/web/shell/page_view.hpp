#pragma once

#include "handheld/hints.hpp"
#include "handheld/layout.hpp"
#include "handheld/look.hpp"
#include "web/shell/script.hpp"

namespace palmkvm::web {

/// The room that the page has for the device.
struct Stage {
    Size size{screenSize, screenSize}; ///< In the display's pixels.
    double density = 1;
    bool isTouchScreen = false;
    bool operator==(const Stage&) const = default;
};

/// All that the page shows of play, but for the LCD.
struct PageState {
    std::string title; ///< Empty on the launcher.
    Status status;
    std::vector<KeyAction> held;
    bool paused = false;
    bool expectsText = false;
    bool operator==(const PageState&) const = default;
};

/// Tells the script what to show, whenever that changes. page/shell.ts has the same shapes.
class PageView {
public:
    const Face& face() const { return face_; }

    /// `bindings` give the buttons their labels.
    void arrange(const Stage& stage, Look look, const Bindings& bindings);
    void show(const Shades& lcd, Look look);
    void show(PageState state);
    static void showKeys(const Bindings& bindings, Key::Device device);

private:
    Face face_{screenBounds};
    std::pair<Shades, Look> lcd_;
    std::optional<PageState> state_;
};

} // namespace palmkvm::web
