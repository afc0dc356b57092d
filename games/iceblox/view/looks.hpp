#pragma once

// Which picture of the sheet shows each thing. `tick` is any count that goes up by one a frame.

#include "rules/world.hpp"

#include <kvm/array.hpp>
#include <kvm/art.hpp>

#include <span>

namespace iceblox {

/// Each round of the six levels earns a cup, which is only for show.
constexpr int levelsToACup = levels.size();

/// The screen of a level with nothing on it. The six scenes come round again after the sixth level.
const kvm::Array<short>& rinkOf(int level);
/// For a block that is there.
const kvm::Tile& lookOf(Block block);
const kvm::Sprite& penguinLook(Heading heading, Action action, int tick);
/// In play, burnt or cheering.
const kvm::Sprite& penguinLook(const World& world);
const kvm::Sprite& flameLook(Heading heading, bool fast, int tick);
/// What plays at the place of an event, a picture a tick. Most events have none.
std::span<const kvm::Sprite> filmOf(Event::Kind kind);

} // namespace iceblox
