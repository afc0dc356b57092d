#pragma once

// A bot that plays Warp by trying moves on copies of the world.

#include "rules/world.hpp"

namespace warp::test {

/// The best thing to do in the next frame. On the device a release may be noticed a frame late,
/// and with `sluggish` the choice allows for that.
Helm chooseHelm(const World& world, bool sluggish = false);

} // namespace warp::test
