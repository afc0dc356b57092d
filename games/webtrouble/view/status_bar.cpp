#include "view/status_bar.hpp"

#include "common/sprites.hpp"
#include "view/backdrop.hpp"
#include "webtrouble_art.hpp"

#include <utility>

namespace webtrouble {
namespace {

using kvm::Graphics;

constexpr int top = fieldArea.bottom();
constexpr int digitTop = top + 4;
constexpr int digitPitch = 6;
constexpr Area hourglass{76, top + 2, 11, 10};

/// A place in the bar's picture.
struct Counter {
    int right;
    int digits;
};
/// Lives, snares, level, time and score.
constexpr std::array<Counter, StatusBar::counterCount> counters{
    {{22, 1}, {44, 1}, {71, 2}, {111, 4}, {157, 6}}};

void drawChangedDigits(Counter counter, int value, std::optional<int> shown) {
    for (int place = 1, power = 1; place <= counter.digits; ++place, power *= 10) {
        const int digit = value / power % 10;
        if (!shown || *shown / power % 10 != digit) {
            arcade::drawTile(art::common::digits[digit], counter.right - place * digitPitch,
                             digitTop);
        }
    }
}

} // namespace

void StatusBar::paint(const Round& round) {
    Graphics::drawBitmap(0, top, kvm::Bitmap(art::statusBar));
    *this = {};
    update(round);
}

void StatusBar::update(const Round& round) {
    const Tally& tally = round.tally();
    const std::array values{tally.lives, tally.snares, round.level(), round.time(), tally.score};
    for (int index = 0; index < counterCount; ++index) {
        if (shown_[index] != values[index]) {
            drawChangedDigits(counters[index], values[index], shown_[index]);
            shown_[index] = values[index];
        }
    }

    const bool lit = round.stage() == Round::Stage::playing && round.time() <= Round::hurryTime &&
                     round.frame() % 8 < 4;
    if (std::exchange(hourglassLit_, lit) != lit) {
        Graphics::drawRectangle(hourglass.x, hourglass.y, hourglass.width, hourglass.height,
                                Graphics::INVERT, 1);
    }
}

} // namespace webtrouble
