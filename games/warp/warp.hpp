#pragma once

// The game's loop, which joins the rules to the view and both to the shell.

#include "common/shell.hpp"
#include "view/status.hpp"
#include "view/terrain.hpp"

namespace warp {

class Warp final : public arcade::Game {
public:
    Warp();

    /// Runs until the player leaves.
    [[noreturn]] void run();

    /// The level in play, or the last one played.
    const World& world() const { return world_; }

    void drawTitle() override;
    void animateTitle(int frame) override;
    std::string_view drawHelp(int page) override;
    std::string_view drawEnding() override;
    arcade::Outcome play(arcade::Shell& shell, int level) override;
    void repaint() override;
    int score() const override { return world_.player().score; }

private:
    void brief(arcade::Shell& shell);
    arcade::Outcome fly(arcade::Shell& shell);
    void playFrame(arcade::Shell& shell);
    void drawField() const;
    void openCurtain(arcade::Shell& shell);
    void debrief(arcade::Shell& shell);

    World world_;
    Terrain terrain_;
    StatusStrip status_;
    kvm::Bitmap warning_;
};

} // namespace warp
