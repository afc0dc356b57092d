#pragma once

#include "device/canvas.hpp"
#include "replay/run/program.hpp"

namespace palmkvm {

/// The home screen: an icon a game, drawn as the device would draw it. It takes the device's own
/// input, so pen, keys and pads all work as they do in a game.
class Launcher {
public:
    explicit Launcher(std::vector<Manifest> games);

    const Surface& screen() const { return screen_; }
    /// The index of the game to start, if this action starts one.
    std::optional<std::size_t> handle(const input::Action& action);
    std::size_t selected() const { return selected_; }
    void select(std::size_t game);
    /// Shown in the title bar.
    void setTime(std::string time);
    /// Where a game's icon and title are. Off the screen if it is on another page.
    Rect cell(std::size_t game) const;

private:
    struct Touch {
        Point from;
        Point at;
    };

    /// Each is true if it starts the selected game.
    bool react(const input::Press& press);
    bool react(const input::Stroke& stroke);
    bool react(const input::Pen& pen);
    bool react(const input::Lift& lift);
    bool penIsOnSelection() const;
    void move(int by);
    void draw();
    void drawGame(std::size_t game);

    std::vector<Manifest> games_;
    std::size_t selected_ = 0;
    std::optional<Touch> pen_;
    std::string time_;
    Surface screen_;
};

} // namespace palmkvm
