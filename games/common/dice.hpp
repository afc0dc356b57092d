#pragma once

#include <cstdint>
#include <iterator>

namespace arcade {

/// Seeded chance. Unlike kvm::Random it is a value, so a copy of the game plays out on its own.
class Dice {
public:
    explicit Dice(int seed = 0) : state_(static_cast<std::uint32_t>(seed) * 0x9E3779B9U) {}
    /// With no stirring, for a seed that has been picked for what it gives.
    static Dice fromState(std::uint32_t state) {
        Dice dice;
        dice.state_ = state;
        return dice;
    }

    int below(int limit) {
        state_ = state_ * 1664525U + 1013904223U;
        return static_cast<int>((state_ >> 16) * static_cast<std::uint32_t>(limit) >> 16);
    }
    /// Includes both ends.
    int between(int low, int high) { return low + below(high - low + 1); }
    int direction() { return below(2) == 0 ? -1 : 1; }

    template <class Choices>
    const auto& among(const Choices& choices) {
        return choices[below(static_cast<int>(std::size(choices)))];
    }

private:
    std::uint32_t state_;
};

} // namespace arcade
