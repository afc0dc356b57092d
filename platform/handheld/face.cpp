#include "handheld/face.hpp"

#include <algorithm>

namespace palmkvm {

std::vector<KeyAction> Face::actionsAt(Point pixel) const {
    std::vector<KeyAction> found;
    for (const Control& control : controls) {
        if (control.area.contains(pixel)) {
            found.push_back(control.action);
        }
    }
    return found;
}

Point Face::toDigitizer(Point pixel) const {
    const int scale = lcd.width() / screenSize;
    return {std::clamp((pixel.x - lcd.left) / scale, 0, digitizerBounds.right - 1),
            std::clamp((pixel.y - lcd.top) / scale, 0, digitizerBounds.bottom - 1)};
}

} // namespace palmkvm
