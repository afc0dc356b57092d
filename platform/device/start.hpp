#pragma once

#include "device/bytes.hpp"
#include "device/profile.hpp"

#include <optional>
#include <string>

namespace palmkvm {

struct KeyRepeat {
    static constexpr Millis shortest = 10ms, longest = 10s;

    Millis delay = 250ms;
    Millis period = 50ms;

    bool operator==(const KeyRepeat&) const = default;
};

/// With the game and the input, all that decides a run.
struct Start {
    /// Noon UTC on 1 June 2000.
    static constexpr Millis fixedClock{959'860'800'000};
    static constexpr Millis clockLimit = std::chrono::years{8000};

    Profile profile = profiles.front();
    Millis clock = fixedClock;          ///< What the clock reads at first, from 1970.
    std::vector<Bytes> databases;       ///< Whole .pdb files.
    std::optional<KeyRepeat> repeat;    ///< The player's choice, in place of the game's.
    std::string mainClass;              ///< The player's choice, in a Java program.
    std::vector<std::string> arguments; ///< For its `main`, in UTF-8.

    bool operator==(const Start&) const = default;
};

} // namespace palmkvm
