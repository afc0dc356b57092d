#include "handheld/thumb_face.hpp"

#include <algorithm>

namespace palmkvm {
namespace {

// In points. Each thumb has a zone: a row of two small buttons, and beneath it a square.
constexpr int smallButton = 44, margin = 6;
constexpr int leastSquare = 3 * smallButton, largestSquare = 200;

struct Zone {
    std::array<Rect, 2> small;
    Rect square;
};

/// The square lies low, where a thumb rests.
Zone divide(Rect area, double density) {
    const auto pixels = [&](int points) { return static_cast<int>(points * density); };
    const Rect inside = area.grown(-pixels(margin));
    const int button = std::min(pixels(smallButton), inside.width() / 2);
    const int room = inside.height() - button - pixels(margin);
    const int side = std::min({inside.width(), room, pixels(largestSquare)});
    const int left = inside.left + (inside.width() - side) / 2;
    const int top = inside.bottom - side - (room - side) / 3;
    const int rowTop = std::max(inside.top, top - button - pixels(4 * margin));
    const int middle = left + side / 2;
    return {{Rect::sized(middle - side / 4 - button / 2, rowTop, button, button),
             Rect::sized(middle + side / 4 - button / 2, rowTop, button, button)},
            Rect::sized(left, top, side, side)};
}

} // namespace

Face thumbFace(Size output, double density) {
    const auto pixels = [&](int points) { return static_cast<int>(points * density); };
    const int zoneWidth = pixels(leastSquare + 2 * margin);
    const int zoneHeight = pixels(leastSquare + smallButton + 3 * margin);
    const int sideIfUpright = std::min(output.width, output.height - zoneHeight);
    const int sideIfSideways = std::min(output.width - 2 * zoneWidth, output.height);
    const bool upright = sideIfUpright >= sideIfSideways;
    const int side = std::max(std::max(sideIfUpright, sideIfSideways) / screenSize, 1) * screenSize;

    const int spare = std::max(output.height - side - (upright ? zoneHeight : 0), 0);
    const int top = upright ? std::min(spare / 4, std::max(output.width - side, 0) / 2) : spare / 2;
    const Rect lcd = Rect::sized((output.width - side) / 2, top, side, side);
    const int reach = upright ? output.width / 2 : lcd.left;
    const int zoneTop = upright ? lcd.bottom : 0;
    const Zone left = divide({0, zoneTop, reach, output.height}, density);
    const Zone right =
        divide({output.width - reach, zoneTop, output.width, output.height}, density);

    const Rect pad = left.square, keys = right.square;
    const int third = pad.width() / 3;
    const int lesser = keys.width() * 2 / 5;
    return {lcd,
            {{KeyAction::up, {pad.left, pad.top, pad.right, pad.top + third}},
             {KeyAction::down, {pad.left, pad.bottom - third, pad.right, pad.bottom}},
             {KeyAction::left, {pad.left, pad.top, pad.left + third, pad.bottom}},
             {KeyAction::right, {pad.right - third, pad.top, pad.right, pad.bottom}},
             {KeyAction::hard1, Rect::sized(keys.left, keys.top, lesser, lesser)},
             {KeyAction::fire, {keys.left + lesser, keys.top + lesser, keys.right, keys.bottom}},
             {KeyAction::home, left.small[0]},
             {KeyAction::menu, left.small[1]},
             {KeyAction::calc, right.small[0]},
             {KeyAction::find, right.small[1]}}};
}

} // namespace palmkvm
