#pragma once

#include "climb.hpp"
#include "common/shell.hpp"

namespace ladder {

arcade::Tune titleTune();
arcade::Tune endingTune();
void playSound(arcade::Shell& shell, Event event);

} // namespace ladder
