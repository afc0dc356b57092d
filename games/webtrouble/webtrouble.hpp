#pragma once

// WebTrouble, after Daniel and Tobias Schwinn's game. For its technique read view/view.hpp, then
// view/backdrop.hpp.

#include "common/shell.hpp"
#include "view/view.hpp"

namespace webtrouble {

/// Joins the rules, the view and the sounds, level after level.
class WebTrouble final : public arcade::Game {
public:
    /// Hands itself to the shell, for good.
    [[noreturn]] void run();
    /// The level in play, or the last one.
    const std::optional<Round>& round() const { return round_; }

    void drawTitle() override;
    void animateTitle(int frame) override;
    std::string_view drawHelp(int page) override;
    std::string_view drawEnding() override;
    arcade::Outcome play(arcade::Shell& shell, int level) override;
    void repaint() override;
    int score() const override { return round_ ? round_->tally().score : 0; }

private:
    std::optional<Round> round_;
    std::optional<View> view_;
    unsigned seed_ = 0;
};

} // namespace webtrouble
