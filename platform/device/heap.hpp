#pragma once

#include "device/observer.hpp"

#include <functional>
#include <map>
#include <span>

namespace palmkvm {

/// The device's account of the program's memory. There is one a process, as there is one run a
/// process, and it works from static initialisers.
struct Heap {
    static constexpr std::int64_t capacity = 256 * 1024;

    /// An array that a Bitmap views, header first.
    struct ViewedArray {
        ArrayId array{};
        std::span<const short> words;
        SourceLine madeAt;
    };

    /// Takes `bytes` of the capacity, for an array or anything else. False if they do not fit, even
    /// after `collect`.
    [[nodiscard]] bool reserve(std::int64_t bytes);
    void release(std::int64_t bytes) { used -= bytes; }

    std::int64_t used = 0;
    /// A garbage collector, for a program that has one. It is called when a reservation does not
    /// fit.
    std::function<void()> collect;
    std::map<BitmapId, ViewedArray> bitmaps;
    int bitmapsMade = 0;
    std::int64_t wordArraysMade = 0;

    /// The host's memory that the game's objects and text take, which has a limit of its own.
    static constexpr std::int64_t objectLimit = 256 << 20;
    std::int64_t objectBytes = 0;
};

Heap& heap();

} // namespace palmkvm
