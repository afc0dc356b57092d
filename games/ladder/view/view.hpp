#pragma once

// A window of four floors that climbs the buffer for ever.
//
//     slot   at rest on 1    at rest on 5    on reaching 6
//       9                     building        in view  -.
//       8                     in view         in view   |
//       7                     in view         in view   | the same
//       6                     in view         in view   | four floors,
//       5     building        in view                   | so it jumps
//       4     in view         duplicate       in view <-'
//       3     in view                         in view
//       2     in view                         in view
//       1     in view                         in view
//       0     duplicate
//
// At rest, the floor under construction is just above the window and its duplicate just below, so
// neither shows. The window moves on only when both are whole.

#include "view/floor_buffer.hpp"

namespace ladder {

class View {
public:
    /// Builds four floors in one go, which takes a while: do it behind a curtain.
    explicit View(int lowestFloor);

    /// Call once a frame, to rise until `floor` is the lowest in view.
    void scrollTowards(int floor);
    /// Call once a frame. After the drawing is best, as the picture is then whole for longest.
    void build() { buffer_.buildOneStep(); }
    void draw() const { buffer_.draw(slot_, rise_); }

    /// The floors that show, if only in part.
    int lowestFloor() const { return floor_; }
    int highestFloor() const { return floor_ + floorsInView - (rise_ == 0 ? 1 : 0); }
    /// The row of the screen just under the feet of those who stand on a floor.
    int groundOf(int floor) const {
        return field.bottom() - (floor - floor_) * floorHeight + rise_;
    }

private:
    static constexpr int lowestSlot = 1;

    void beginFloorAbove();

    FloorBuffer buffer_;
    int floor_;
    int slot_ = lowestSlot; ///< Where `floor_` is.
    int rise_ = 0;          ///< Pixels gone towards the next floor.
};

} // namespace ladder
