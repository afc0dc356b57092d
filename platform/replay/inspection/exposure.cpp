#include "replay/inspection/exposure.hpp"

#include <bit>
#include <cmath>

namespace palmkvm {

void Exposure::drew(const DrawCall& call) {
    if (call.window != WindowId::screen) {
        return;
    }
    const Micros time = machine_.now() - start_;
    for (int y = call.area.top; y < call.area.bottom; ++y) {
        for (int column = 0; column < Surface::columns; ++column) {
            const Word word = machine_.display().screen().word(column, y);
            for (Word changed = word ^ std::exchange(seen_.word(column, y), word); changed != 0;) {
                const int x = column * wordBits + std::countl_zero(changed);
                balance_.resize(screenSize * screenSize);
                balance_[y * screenSize + x] += (word & bitAt(x)) != 0 ? -time : time;
                changed ^= bitAt(x);
            }
        }
    }
}

Shades Exposure::shades() const {
    const Micros span = machine_.now() - start_;
    if (balance_.empty() || span == 0us) {
        return {};
    }
    Shades shades(balance_.size());
    const double scale = 255.0 / static_cast<double>(span.count());
    for (int y = 0; y < screenSize; ++y) {
        for (int x = 0; x < screenSize; ++x) {
            const Micros black = balance_[y * screenSize + x] + (seen_.pixel({x, y}) ? span : 0us);
            shades[y * screenSize + x] =
                static_cast<std::uint8_t>(std::lround(static_cast<double>(black.count()) * scale));
        }
    }
    return shades;
}

} // namespace palmkvm
