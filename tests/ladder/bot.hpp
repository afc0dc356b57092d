#pragma once

// A player that finds its way by playing copies of the game ahead.

#include "rules/climb.hpp"

#include <vector>

namespace ladder::test {

/// One key held, or none.
using Move = std::optional<arcade::Key>;
arcade::Input inputFor(Move move);

enum class Style {
    hasty, ///< Straight up, with no memo thrown.
    greedy ///< Takes every prize, avoids every chat, and throws memos where that saves time.
};

/// A move a frame, to the next floor or to the chair, with no life lost. Empty if it finds none.
std::vector<Move> findWayUp(const Climb& climb, Style style);

} // namespace ladder::test
