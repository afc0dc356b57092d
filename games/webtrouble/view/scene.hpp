#pragma once

// Which sprites a Round shows in a frame, and where.

#include "rules/round.hpp"

#include <kvm/array.hpp>
#include <kvm/art.hpp>

namespace webtrouble {

constexpr int phaseCount = 12;
using Phases = std::array<kvm::Sprite, phaseCount>;

/// Twelve phases of five figures would overflow the offscreen window, so there are two sheets with
/// two monsters each. Designs are taken in turn, so a level's monsters always share a sheet.
const kvm::Array<short>& sheetFor(Design design);
const Phases& phasesOf(Design design);

struct Actor {
    const kvm::Sprite* sprite = nullptr;
    Point corner;
    bool overlay = false; ///< It lies within the actor before it, so needs no repair of its own.

    Area area() const { return {corner.x, corner.y, sprite->width, sprite->height}; }
};

/// The actors from back to front.
class Scene {
public:
    void stage(const Round& round);
    std::span<const Actor> actors() const { return {actors_.data(), count_}; }

private:
    void addMonster(const Monster& monster, const Round& round);
    void addSpider(const Round& round);
    void add(const kvm::Sprite& sprite, Point centre);
    void addOverlay(const kvm::Sprite& sprite);

    /// The snares, the fly, two monsters in two parts each, the spider in three, and a bonus sign.
    std::array<Actor, Tally::mostSnares + 1 + 2 * 2 + 3 + 1> actors_;
    std::size_t count_ = 0;
};

} // namespace webtrouble
