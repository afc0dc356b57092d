#pragma once

#include "rules/world.hpp"

namespace iceblox::test {

/// A player who goes for the nearest coin, and tries each move on a copy of the world first.
class Bot {
public:
    /// Call once before each tick.
    std::optional<Heading> wish(const World& world);

    /// A wish that is held for a while: a step, a shove, a few cracks or a rest.
    struct Move {
        std::optional<Heading> wish;
        int ticks = 0;
    };

private:
    Move move_;
};

} // namespace iceblox::test
