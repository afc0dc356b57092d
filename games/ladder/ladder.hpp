#pragma once

// The Corporate Ladder, after Karl Hörnell's game. For its technique read view/floor_buffer.hpp,
// then view/view.hpp, then Ladder::play.

#include "common/shell.hpp"
#include "view/scene.hpp"

namespace ladder {

class Ladder final : public arcade::Game {
public:
    [[noreturn]] void run();

    /// Of the game in play, or the one just over. Nothing before the first.
    const std::optional<Climb>& climb() const { return climb_; }
    const std::optional<View>& view() const { return view_; }

private:
    void drawTitle() override;
    void animateTitle(int frame) override;
    std::string_view drawHelp(int page) override;
    std::string_view drawEnding() override;
    std::string continueLabel(int level) const override;
    arcade::Outcome play(arcade::Shell& shell, int level) override;
    void repaint() override;
    int score() const override { return climb_ ? climb_->score() : 0; }

    void draw(bool cheering = false);
    void welcome(arcade::Shell& shell, std::string_view heading, std::string_view news);

    std::optional<Climb> climb_;
    std::optional<View> view_;
    StatusStrip status_;
};

} // namespace ladder
