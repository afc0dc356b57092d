#pragma once

#include "device/bytes.hpp"
#include "device/profile.hpp"

namespace palmkvm {

/// With the game and the input, all that decides a run.
struct Start {
    /// Noon UTC on 1 June 2000.
    static constexpr Millis fixedClock{959'860'800'000};
    static constexpr Millis clockLimit = std::chrono::years{8000};

    Profile profile = profiles.front();
    Millis clock = fixedClock;    ///< What the clock reads at first, from 1970.
    std::vector<Bytes> databases; ///< Whole .pdb files.

    bool operator==(const Start&) const = default;
};

} // namespace palmkvm
