#include "view/looks.hpp"

#include "warp_art.hpp"

namespace warp {
namespace {

using namespace art;

constexpr std::array<LevelLook, levelCount> levelLooks{{
    {&moonBlocks, &crab::sheet, crab::body, crab::limbs, crab::wince},
    {&seaBlocks, &kraken::sheet, kraken::body, kraken::limbs, kraken::wince},
    {&cityBlocks, &dreadnought::sheet, dreadnought::body, dreadnought::limbs, dreadnought::wince},
    {&riftBlocks, &firebird::sheet, firebird::body, firebird::limbs, firebird::wince},
    {&coreBlocks, &overmind::sheet, overmind::body, overmind::limbs, overmind::wince},
}};

constexpr std::array<SpritePair, kindCount> enemyLooks{
    common::dart,    common::manta,  common::swooper, common::saucer,
    common::spinner, common::hornet, common::mine,    SpritePair{common::gunship, common::gunship}};

} // namespace

const LevelLook& lookOf(const Level& level) {
    return levelLooks[level.number - 1];
}

const SpritePair& lookOf(Kind kind) {
    return enemyLooks[static_cast<int>(kind)];
}

const kvm::Sprite& lookOf(Gift gift) {
    return common::gifts[static_cast<int>(gift)];
}

} // namespace warp
