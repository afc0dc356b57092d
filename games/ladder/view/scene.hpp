#pragma once

// The screen of a game in play: the view, what goes on top of it, and the status strip.

#include "rules/climb.hpp"
#include "view/view.hpp"

namespace ladder {

/// The window of the buffer, then the people and the bonus counter. Clip it to `field`.
void drawField(const Climb& climb, const View& view, bool cheering = false);

/// Nothing else draws on the strip, so only the figures that have changed are drawn again.
class StatusStrip {
public:
    void drawAll(const Climb& climb);
    void update(const Climb& climb);

private:
    std::array<int, 4> shown_{};
};

} // namespace ladder
