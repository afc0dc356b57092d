#pragma once

// Puts a Round on the screen. The screen keeps its pixels, so a frame repaints only what has
// changed:
//
//   1. A dot that was taken, and a few rows of any cell being exposed, go into the backdrop.
//   2. The backdrop is drawn through a draw region over those, and over where the sprites were.
//   3. The sprites are drawn where they are now.
//   4. The status bar's digits are copied, where they differ.

#include "view/backdrop.hpp"
#include "view/scene.hpp"
#include "view/status_bar.hpp"

namespace webtrouble {

class View {
public:
    /// Builds the backdrop, and draws nothing. The round must outlive the view.
    explicit View(const Round& round);

    /// The whole screen. It leaves the draw region alone, so that a wipe can use it.
    void paint();
    /// Call after each step of the round, while the screen is as this view left it.
    void update();
    void updateStatus() { status_.update(round_); }

private:
    std::optional<Area> exposeMoreOf(Cell cell);
    void drawScene();

    const Round& round_;
    Backdrop backdrop_;
    CellTable<int> rowsExposed_; ///< In the backdrop.
    bool exposing_ = true;       ///< Some cell may have rows to come.
    Scene scene_;                ///< On the screen.
    StatusBar status_;
};

} // namespace webtrouble
