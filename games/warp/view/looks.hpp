#pragma once

// Which art goes with which level, enemy and gift.

#include "rules/world.hpp"

#include <kvm/array.hpp>
#include <kvm/art.hpp>

namespace warp {

using SpritePair = std::array<kvm::Sprite, 2>;

struct LevelLook {
    const kvm::Array<short>* blockSet;
    const kvm::Array<short>* sheet; ///< The common sheet, with this level's boss added.
    kvm::Sprite body;
    SpritePair limbs;  ///< Upper and lower.
    kvm::Sprite wince; ///< Laid over the body when it is hit.
};

const LevelLook& lookOf(const Level& level);
/// Its two phases.
const SpritePair& lookOf(Kind kind);
const kvm::Sprite& lookOf(Gift gift);

} // namespace warp
