#pragma once

// The strip under the field: lives, a gauge, the weapon and the score. The screen keeps its pixels,
// so only what has changed is drawn.

#include "rules/world.hpp"

#include <kvm/bitmap.hpp>

namespace warp {

class StatusStrip {
public:
    StatusStrip();

    void drawAll(const World& world);
    /// Call it under the field's draw region, which it lifts only while it has something to draw.
    void update(const World& world);

private:
    struct Readings {
        int lives = 0;
        int gauge = 0; ///< Pixels: the way flown, or the boss's armour.
        int weapon = 0;
        int score = 0;

        bool operator==(const Readings&) const = default;
    };

    static Readings read(const World& world);
    void drawChanges(const Readings& now, bool all);

    kvm::Bitmap lifeIcon_;
    Readings shown_;
};

} // namespace warp
