#pragma once

#include "common/buttons.hpp"
#include "rules/round.hpp"

namespace webtrouble {

/// What buttons and pen ask of a spider that is at `spider`.
Command commandFor(const arcade::Input& input, Point spider);

} // namespace webtrouble
