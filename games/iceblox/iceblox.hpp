#pragma once

// Iceblox, after Karl Hörnell's game. This loop joins the rules to the view and both to the shell.
// For its technique read view/scene.hpp.

#include "common/shell.hpp"
#include "view/scene.hpp"

namespace iceblox {

class Iceblox final : public arcade::Game {
public:
    /// Runs until the player leaves.
    [[noreturn]] void run();

    /// The game in play, or the last one played.
    const World& world() const { return world_; }

    void drawTitle() override;
    void animateTitle(int frame) override;
    std::string_view drawHelp(int page) override;
    arcade::Outcome play(arcade::Shell& shell, int level) override;
    void repaint() override;
    int score() const override { return world_.score(); }

private:
    void openLevel(arcade::Shell& shell);
    void playLevel(arcade::Shell& shell);

    World world_{1, 0};
    Scene scene_;
};

} // namespace iceblox
