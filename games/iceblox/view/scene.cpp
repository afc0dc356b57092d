#include "view/scene.hpp"

#include "common/lettering.hpp"
#include "common/sprites.hpp"
#include "iceblox_art.hpp"
#include "view/looks.hpp"

#include <algorithm>

namespace iceblox {
namespace {

using kvm::Graphics;

/// Draws whole each block that reaches into `area`.
void drawBlocks(const Field& field, const Area& area) {
    const int left = std::max(area.x - fieldCorner.x, 0) / cellSize;
    const int top = std::max(area.y - fieldCorner.y, 0) / cellSize;
    const int right = std::min((area.right() - 1 - fieldCorner.x) / cellSize, columns - 1);
    const int bottom = (area.bottom() - 1 - fieldCorner.y) / cellSize;
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            if (const Block block = field.at({column, row}); block.material != Material::none) {
                arcade::drawTile(lookOf(block), fieldCorner.x + column * cellSize,
                                 fieldCorner.y + row * cellSize);
            }
        }
    }
}

/// A rink's floor repeats after this many pixels, both ways.
constexpr int floorPeriod = 32;
constexpr kvm::Tile floorPiece = art::sprites::floor;

/// `area` is no larger than a figure.
void mend(const Field& field, const Area& area) {
    const auto wrapped = [](int offset) { return (offset + floorPeriod) % floorPeriod; };
    arcade::drawTile({floorPiece.x + wrapped(area.x - rink.x),
                      floorPiece.y + wrapped(area.y - rink.y), area.width, area.height},
                     area.x, area.y);
    drawBlocks(field, area);
}

} // namespace

void clipToRink() {
    Graphics::setDrawRegion(rink.x, rink.y, rink.width, rink.height);
}

/// The only way to the offscreen window is through the screen.
void Scene::begin(int level) {
    effects_.clear();
    rink_ = kvm::Bitmap(rinkOf(level));
    const Area piece{rink.x, rink.y, floorPiece.width, floorPiece.height};
    Graphics::setDrawRegion(piece.x, piece.y, piece.width, piece.height);
    Graphics::drawBitmap(0, 0, rink_);
    Graphics::resetDrawRegion();
    Graphics::copyOffScreenRegion(piece.x, piece.y, piece.width, piece.height, floorPiece.x,
                                  floorPiece.y, Graphics::OVERWRITE, Graphics::ONSCREEN_WINDOW,
                                  Graphics::OFFSCREEN_WINDOW);
    arcade::fill(piece, arcade::Ink::black);
}

void Scene::drawAll(const World& world) {
    Graphics::drawBitmap(0, 0, rink_);
    status_.drawAll(world);
    drawBlocks(world.field(), rink);
    drawFigures(world);
}

void Scene::update(const World& world) {
    if (!status_.isCurrent(world)) {
        Graphics::resetDrawRegion();
        status_.update(world);
        clipToRink();
    }

    effects_.keepIf([](Effect& effect) {
        effect.film = effect.film.subspan(1);
        return !effect.film.empty();
    });
    for (const Event& event : world.events()) {
        mend(world.field(), squareAt(event.at));
        if (const std::span film = filmOf(event.kind); !film.empty()) {
            effects_.add({film, figureAt(event.at)});
        }
    }
    for (const Area& area : covered_) {
        mend(world.field(), area);
    }
    // A penguin who keeps still is not rubbed out, so he does not flicker.
    if (penguinLook_ != &penguinLook(world) || penguinAt_ != world.penguin().at) {
        mend(world.field(), figureAt(penguinAt_));
    }
    drawFigures(world);
}

void Scene::drawFigures(const World& world) {
    covered_.clear();
    const auto cover = [this](const kvm::Sprite& sprite, const Area& area) {
        arcade::drawSprite(sprite, area.x, area.y);
        covered_.add(area);
    };

    for (const Slider& slider : world.sliders()) {
        const Area square = squareAt(slider.at);
        arcade::drawTile(lookOf({slider.material}), square.x, square.y);
        covered_.add(square);
    }
    // Each flame is a phase ahead of the one before, or they would all flicker in step.
    int phase = world.ticksInPhase();
    const bool fast = levelNumbered(world.level()).fast();
    for (const Flame& flame : world.flames()) {
        ++phase;
        if (flame.burning()) {
            cover(flameLook(flame.heading(), fast, phase), figureAt(flame.at()));
        }
    }
    for (const Effect& effect : effects_) {
        cover(effect.film.front(), effect.area);
    }

    penguinLook_ = &penguinLook(world);
    penguinAt_ = world.penguin().at;
    const Area place = figureAt(penguinAt_);
    arcade::drawSprite(*penguinLook_, place.x, place.y);
}

} // namespace iceblox
