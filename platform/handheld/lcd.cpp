#include "handheld/lcd.hpp"

#include <cmath>

namespace palmkvm {

Shades shadesOf(const Surface& screen) {
    Shades shades(screenSize * screenSize);
    for (int y = 0; y < screenSize; ++y) {
        for (int x = 0; x < screenSize; ++x) {
            shades[y * screenSize + x] = screen.pixel({x, y}) ? 255 : 0;
        }
    }
    return shades;
}

void Lcd::show(const Surface& screen) {
    become(shadesOf(screen));
    fading_ = false;
}

void Lcd::expose(const Shades& drive, Micros span) {
    constexpr int one = 1 << 12;
    const double periods = std::chrono::duration<double>(span) / responseTime;
    const int kept = static_cast<int>(std::exp(-periods) * one);
    Shades next(drive.size());
    for (std::size_t i = 0; i < drive.size(); ++i) {
        // Division rounds towards the drive, so every pixel gets there in the end.
        next[i] = static_cast<std::uint8_t>(drive[i] + (shades_[i] - drive[i]) * kept / one);
    }
    fading_ = next != drive || next != shades_;
    become(std::move(next));
}

void Lcd::become(Shades shades) {
    if (shades != shades_) {
        shades_ = std::move(shades);
        ++revision_;
    }
}

} // namespace palmkvm
