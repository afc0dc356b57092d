#include "view/status.hpp"

#include "common/sprites.hpp"
#include "iceblox_art.hpp"

namespace iceblox {
namespace {

namespace sheet = art::sprites;

/// A reading, shown as a row of tiles.
struct Meter {
    int left;
    int top;
    int places;
    const kvm::Tile& (*tileAt)(int value, int place, int places);

    void draw(int value, std::optional<int> shown) const {
        for (int place = 0; place < places; ++place) {
            const kvm::Tile& tile = tileAt(value, place, places);
            if (!shown || &tile != &tileAt(*shown, place, places)) {
                arcade::drawTile(tile, left + place * tile.width, top);
            }
        }
    }
};

template <const auto& tiles>
const kvm::Tile& gauge(int value, int place, int /*places*/) {
    return tiles[place < value ? 1 : 0];
}

const kvm::Tile& digit(int value, int place, int places) {
    while (++place < places) {
        value /= 10;
    }
    return sheet::digits[value % 10];
}

constexpr Meter livesMeter{3, 2, startingLives, gauge<sheet::lifeGauge>};
constexpr Meter coinsMeter{41, 2, coinsPerLevel, gauge<sheet::coinGauge>};
constexpr Meter levelMeter{96, 3, 2, digit};
constexpr Meter scoreMeter{116, 3, 6, digit};

} // namespace

void StatusStrip::drawAll(const World& world) {
    shown_.reset();
    update(world);
}

void StatusStrip::update(const World& world) {
    const Readings now = read(world);
    const auto draw = [&](const Meter& meter, int Readings::*reading) {
        meter.draw(now.*reading, shown_ ? std::optional((*shown_).*reading) : std::nullopt);
    };
    draw(livesMeter, &Readings::lives);
    draw(coinsMeter, &Readings::coins);
    draw(levelMeter, &Readings::level);
    draw(scoreMeter, &Readings::score);
    shown_ = now;
}

} // namespace iceblox
