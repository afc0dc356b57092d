#pragma once

#include "device/machine.hpp"

namespace palmkvm {

/// For each pixel, row by row, the share of some span of device time that it was black, 0 to 255.
using Shades = std::vector<std::uint8_t>;

/// Measures how long each pixel of the screen is black, call by call, as a slow panel would.
class Exposure final : public Observer {
public:
    explicit Exposure(const Machine& machine)
        : machine_(machine), start_(machine.now()), seen_(machine.display().screen()) {}

    void drew(const DrawCall& call) override;
    /// From when this was made until now. Empty if no pixel has changed.
    Shades shades() const;

private:
    const Machine& machine_;
    Micros start_;
    Surface seen_;
    /// For each pixel, the times at which it turned white less those at which it turned black.
    std::vector<Micros> balance_;
};

} // namespace palmkvm
