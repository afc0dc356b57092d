#include "bitmap/packing.hpp"

#include <numeric>

namespace palmkvm::bitmap {
namespace {

/// No one order suits every set of images, so each is tried, largest first.
constexpr std::array<std::pair<int, int> (*)(Rect), 4> measures{
    [](Rect r) { return std::pair(r.height(), r.width()); },
    [](Rect r) { return std::pair(r.width() * r.height(), r.height()); },
    [](Rect r) { return std::pair(r.width(), r.height()); },
    [](Rect r) { return std::pair(std::max(r.width(), r.height()), r.width() + r.height()); },
};

} // namespace

bool Room::take(Rect area) {
    if ((area & screenBounds) != area) {
        return false;
    }
    const Row span = ~Row() >> (screenSize - area.width()) << area.left;
    if ((takenIn(area.top, area.bottom) & span).any()) {
        return false;
    }
    for (int y = area.top; y < area.bottom; ++y) {
        rows_[y] |= span;
    }
    return true;
}

std::vector<std::optional<Point>> Room::pack(std::span<const Rect> sizes) {
    const Room before = *this;
    std::vector<std::optional<Point>> best(sizes.size());
    for (const auto measure : measures) {
        std::vector<std::size_t> order(sizes.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(),
                                 [&](std::size_t i) { return measure(sizes[i]); });

        Room room = before;
        std::vector<std::optional<Point>> places(sizes.size());
        for (const std::size_t i : order) {
            places[i] = room.firstFit(sizes[i]);
            if (places[i]) {
                room.take(sizes[i].moved(*places[i]));
            }
        }
        if (room.freePixels() < freePixels()) {
            *this = room;
            best = places;
        }
        if (std::ranges::all_of(best, &std::optional<Point>::has_value)) {
            break;
        }
    }
    return best;
}

int Room::freePixels() const {
    return std::accumulate(rows_.begin(), rows_.end(), 0, [](int sum, const Row& row) {
        return sum + static_cast<int>((~row).count());
    });
}

std::optional<Point> Room::firstFit(Rect size) const {
    for (int y = 0; y + size.height() <= screenSize; ++y) {
        const Row taken = takenIn(y, y + size.height());
        for (int x = 0, run = 0; x < screenSize; ++x) {
            run = taken[x] ? 0 : run + 1;
            if (run == size.width()) {
                return Point{x + 1 - run, y};
            }
        }
    }
    return std::nullopt;
}

Room::Row Room::takenIn(int top, int bottom) const {
    return std::accumulate(rows_.begin() + top, rows_.begin() + bottom, Row(), std::bit_or());
}

} // namespace palmkvm::bitmap
