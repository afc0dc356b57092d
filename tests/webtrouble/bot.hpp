#pragma once

#include "rules/round.hpp"

namespace webtrouble::test {

/// Plays with a player's commands. Just before each crossing it tries the ways through the next
/// few on copies of the round, and takes the best. It lays a snare when cornered or closely chased.
class Bot {
public:
    explicit Bot(int crossingsAhead = 4) : crossingsAhead_(crossingsAhead) {}

    /// Call once a frame.
    Command command(const Round& round);

private:
    int crossingsAhead_;
    Point decidedFor_;
};

/// Has the bot play until the level is cleared or a life is lost.
void playOut(Round& round);

} // namespace webtrouble::test
