#pragma once

#include "common/buttons.hpp"
#include "rules/world.hpp"

namespace iceblox {

/// Turns the buttons and the pen into the heading that the rules take. A step lasts half a second,
/// so a press that comes in the middle of one is kept for its end.
class Steering {
public:
    std::optional<Heading> wish(const arcade::Input& input, const World& world);

private:
    std::optional<Heading> kept_;
};

} // namespace iceblox
