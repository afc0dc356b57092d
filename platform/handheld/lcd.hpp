#pragma once

#include "replay/inspection/exposure.hpp"

namespace palmkvm {

/// 0 for each white pixel and 255 for each black one.
Shades shadesOf(const Surface& screen);

/// The liquid crystal: how dark each pixel looks. It can follow the screen at once, or as slowly as
/// the real panel did.
class Lcd {
public:
    /// The time in which a pixel goes 63% of the way to its new shade. An estimate.
    static constexpr Micros responseTime = 45ms;

    const Shades& shades() const { return shades_; }
    /// Goes up whenever `shades` changes.
    std::uint64_t revision() const { return revision_; }
    /// Whether some pixel is still on its way.
    bool fading() const { return fading_; }

    void show(const Surface& screen);
    /// Lets `span` of device time pass, in which each pixel was driven by that share.
    void expose(const Shades& drive, Micros span);

private:
    void become(Shades shades);

    Shades shades_ = Shades(screenSize * screenSize);
    std::uint64_t revision_ = 0;
    bool fading_ = false;
};

} // namespace palmkvm
