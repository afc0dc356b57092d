#pragma once

#include "device/observer.hpp"

#include <map>
#include <span>

namespace palmkvm {

/// The device's account of the game's arrays. There is one a process, as there is one run a
/// process, and it works from static initialisers.
struct Heap {
    static constexpr std::int64_t capacity = 256 * 1024;

    /// An array that a Bitmap views, header first.
    struct ViewedArray {
        std::span<const short> words;
        SourceLine madeAt;
    };

    std::int64_t used = 0;
    std::map<BitmapId, ViewedArray> bitmaps;
    int bitmapsMade = 0;
};

Heap& heap();

} // namespace palmkvm
