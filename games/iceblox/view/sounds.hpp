#pragma once

#include "common/console.hpp"
#include "rules/world.hpp"

namespace iceblox {

/// Plays what the world's last tick calls for.
void playSounds(arcade::Console& console, const World& world);

arcade::Tune titleTune();
arcade::Tune chaseTune();

} // namespace iceblox
