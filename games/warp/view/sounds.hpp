#pragma once

#include "common/speaker.hpp"
#include "rules/world.hpp"

namespace warp {

struct Sound {
    arcade::Tune tune;
    arcade::Rank rank{};
};

Sound soundOf(Cue cue);

arcade::Tune titleTune();
arcade::Tune launchTune();
arcade::Tune clearedTune();
arcade::Tune endingTune();

} // namespace warp
