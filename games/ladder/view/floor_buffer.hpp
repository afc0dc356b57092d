#pragma once

// The tall buffer: one Bitmap of ten floors, which holds all that stands still.
//
// Nothing can draw onto a Bitmap, so a floor is put there word by word. That is over a thousand
// writes, far too many for one frame, so it is cut into small operations:
//
//     4 strips     three of wall, then the ceiling       90 words each
//     1 or 2       staircases, masked in                 at most 120
//     10 to 15     pieces of furniture, masked in        at most 120
//     4 strips     copied to the floor's duplicate       90 each

#include "tower/floor_plan.hpp"

#include <kvm/bitmap.hpp>

namespace ladder {

class FloorBuffer {
public:
    /// A slot holds a floor. They count up from the bottom of the Bitmap.
    static constexpr int slots = 10;
    /// How far below a floor its duplicate lies.
    static constexpr int duplicateGap = slots / 2;
    /// A floor is laid and copied in this many bands.
    static constexpr int strips = 4;

    FloorBuffer();

    /// Starts a floor in a slot of the upper half. Nothing is written yet.
    void begin(const FloorPlan& plan, int slot);
    /// Does the floor's next operation, if it has one left.
    void buildOneStep();
    bool isFinished() const { return done_ == operations_.size(); }

    /// Draws the Bitmap so that the field's lower edge is `rise` pixels above that of `slot`. The
    /// draw region cuts the window out.
    void draw(int slot, int rise) const;

private:
    struct Operation {
        enum class Kind { lay, mask, duplicate };
        Kind kind = Kind::lay;
        int strip = 0; ///< From the top.
        Placed placed;
    };

    void layStrip(int strip);
    void maskIn(const Placed& placed);
    void duplicateStrip(int strip);

    Words words_;
    kvm::Bitmap bitmap_;

    // The floor under construction.
    const FloorPlan* plan_ = nullptr;
    int firstWord_ = 0;
    arcade::Pool<Operation, strips + mostStairs + mostFurniture + strips> operations_;
    int done_ = 0;
};

} // namespace ladder
