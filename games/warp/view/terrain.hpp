#pragma once

// The scrolling ground. Nothing can draw onto a Bitmap, but a Bitmap is only a view of an array, so
// the ground is written into two of them a word at a time, just ahead of where it shows:
//
//      |<------- first Bitmap ------->|<------ second Bitmap ------->|
//                   |<---------- screen ---------->| # <- the column being built
//
// A Bitmap that has left the screen goes round to the right. Together they are a ring of twenty
// columns, each one word wide.

#include "common/pool.hpp"
#include "rules/ground.hpp"

#include <kvm/bitmap.hpp>

namespace warp {

class Terrain {
public:
    Terrain();

    /// Builds the first screenful, which takes too long to do in play.
    void begin(const Ground& ground, const kvm::Array<short>& blockSet);

    void draw(int scroll) const;
    /// One scroll step's share of the building: a block or two, which is 16 or 32 words.
    void buildAhead(const Ground& ground, int scroll);
    /// Has a block that changed copied again, at the next step with room for it.
    void rebuild(Cell cell) { stale_.add(cell); }

private:
    void copyBlock(const Ground& ground, Cell cell);

    std::array<kvm::Array<short>, 2> words_;
    std::array<kvm::Bitmap, 2> bitmaps_;
    kvm::Array<short> blockSet_;
    Pool<Cell, 32> stale_;
};

/// One block of a set as a picture of its own.
kvm::Bitmap pictureOf(Block block, const kvm::Array<short>& blockSet);

} // namespace warp
