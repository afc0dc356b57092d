#pragma once

#include "common/shell.hpp"
#include "rules/climb.hpp"

namespace ladder {

arcade::Tune titleTune();
arcade::Tune endingTune();
void playSound(arcade::Shell& shell, Event event);

} // namespace ladder
