#pragma once

#include "common/console.hpp"
#include "rules/round.hpp"

namespace webtrouble {

/// Plays what the round's last step calls for.
void playSounds(arcade::Console& console, const Round& round);

arcade::Tune titleTune();
arcade::Tune levelStartTune();
/// For each frame in which time is turned into points.
arcade::Tune cashingTune();
arcade::Tune endingTune();

} // namespace webtrouble
