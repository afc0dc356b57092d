#include "view/view.hpp"

namespace ladder {
namespace {

constexpr int scrollSpeed = 4;
static_assert(floorHeight % scrollSpeed == 0);

} // namespace

View::View(int lowestFloor) : floor_(lowestFloor) {
    // Floors are built in the upper half, so it is their duplicates that show first.
    for (int row = 0; row < floorsInView; ++row) {
        buffer_.begin(planOf(floor_ + row), slot_ + row + FloorBuffer::duplicateGap);
        while (!buffer_.isFinished()) {
            buffer_.buildOneStep();
        }
    }
    beginFloorAbove();
}

void View::scrollTowards(int floor) {
    if (floor <= floor_ || !buffer_.isFinished()) {
        return;
    }
    rise_ += scrollSpeed;
    if (rise_ < floorHeight) {
        return;
    }
    rise_ = 0;
    ++floor_;
    if (++slot_ + floorsInView == FloorBuffer::slots) {
        slot_ -= FloorBuffer::duplicateGap;
    }
    beginFloorAbove();
}

void View::beginFloorAbove() {
    buffer_.begin(planOf(floor_ + floorsInView), slot_ + floorsInView);
}

} // namespace ladder
