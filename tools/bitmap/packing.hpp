#pragma once

#include "device/geometry.hpp"

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <vector>

namespace palmkvm::bitmap {

/// Which pixels of the offscreen window are taken.
class Room {
public:
    /// False, with nothing taken, where the area is not free or not inside the window.
    bool take(Rect area);
    /// Takes a place for as many of the sizes as it can. Those left out get none.
    std::vector<std::optional<Point>> pack(std::span<const Rect> sizes);

    int freePixels() const;

private:
    using Row = std::bitset<screenSize>;

    /// The highest free place, and of those the leftmost.
    std::optional<Point> firstFit(Rect size) const;
    Row takenIn(int top, int bottom) const;

    std::array<Row, screenSize> rows_;
};

} // namespace palmkvm::bitmap
