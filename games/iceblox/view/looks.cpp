#include "view/looks.hpp"

#include "iceblox_art.hpp"

namespace iceblox {
namespace {

namespace sheet = art::sprites;

constexpr int picturesPerRow = 4;

} // namespace

const kvm::Array<short>& rinkOf(int level) {
    const std::array<const kvm::Array<short>*, levels.size()> rinks{
        &art::firstFrost, &art::thinIce,  &art::coldSnap,
        &art::wildfire,   &art::heatWave, &art::meltdown};
    return *rinks[(level - 1) % levelsToACup];
}

const kvm::Tile& lookOf(Block block) {
    if (block.material == Material::rock) {
        return sheet::rock;
    }
    return (block.material == Material::ice ? sheet::ice : sheet::frozenCoin)[block.cracks];
}

const kvm::Sprite& penguinLook(Heading heading, Action action, int tick) {
    enum Pose { stand, leftFoot, rightFoot, shove };
    constexpr std::array waddle{leftFoot, stand, rightFoot, stand};
    Pose pose = stand;
    if (action == Action::walking) {
        pose = waddle[tick % waddle.size()];
    } else if (action == Action::pushing && tick % 3 != 0) {
        pose = shove;
    }
    return sheet::penguin[static_cast<int>(heading) * picturesPerRow + pose];
}

const kvm::Sprite& penguinLook(const World& world) {
    const int tick = world.ticksInPhase();
    switch (world.phase()) {
    case Phase::playing:
        return penguinLook(world.penguin().heading, world.penguin().action, tick);
    case Phase::scorched:
        return sheet::scorched[tick * sheet::scorched.size() / scorchedTicks];
    case Phase::gameOver:
        return sheet::scorched.back();
    default:
        return sheet::cheer[tick / 2 % sheet::cheer.size()];
    }
}

const kvm::Sprite& flameLook(Heading heading, bool fast, int tick) {
    const int row = dxOf(heading) + 1;
    return (fast ? sheet::blaze : sheet::flame)[row * picturesPerRow + tick % picturesPerRow];
}

std::span<const kvm::Sprite> filmOf(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::iceBroken:
        return sheet::shards;
    case Event::Kind::coinFreed:
        return sheet::prize;
    case Event::Kind::flameOut:
        return sheet::steam;
    default:
        return {};
    }
}

} // namespace iceblox
