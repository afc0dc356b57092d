#pragma once

#include <cstdint>
#include <random>

namespace palmkvm::test {

/// Random cases that are the same on every run, with every standard library.
class Seeded {
public:
    explicit Seeded(std::uint32_t seed) : engine_(seed) {}

    /// Both ends included.
    int between(int least, int most) {
        return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
    }
    bool oneIn(int times) { return between(1, times) == 1; }
    int bits() { return static_cast<int>(engine_()); }

private:
    std::mt19937 engine_;
};

} // namespace palmkvm::test
