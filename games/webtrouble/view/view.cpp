#include "view/view.hpp"

#include "common/sprites.hpp"

#include <algorithm>
#include <utility>

namespace webtrouble {
namespace {

/// A cover rolls off its picture, which also spreads the word writes over five frames.
constexpr int rowsPerFrame = 3;

} // namespace

View::View(const Round& round) : round_(round), backdrop_(round.maze()) {
    for (const Cell cell : allCells) {
        exposeMoreOf(cell);
    }
}

void View::paint() {
    backdrop_.draw();
    drawScene();
    status_.paint(round_);
}

void View::update() {
    const Events& events = round_.events();
    if (std::exchange(exposing_, false) || events.cells > 0) {
        for (const Cell cell : allCells) {
            if (const std::optional<Area> area = exposeMoreOf(cell)) {
                backdrop_.drawPart(*area);
                exposing_ = true;
            }
        }
    }
    if (events.dot) {
        backdrop_.drawPart(backdrop_.clearStreet(*events.dot));
    }

    // The slow word writes are over, so the figures are off the screen for only a few calls.
    for (const Actor& actor : scene_.actors()) {
        if (!actor.overlay) {
            backdrop_.drawPart(actor.area());
        }
    }
    kvm::Graphics::resetDrawRegion();
    drawScene();
    updateStatus();
}

std::optional<Area> View::exposeMoreOf(Cell cell) {
    const int due = std::min(round_.framesSurrounded(cell) * rowsPerFrame, textureRows);
    const int done = std::exchange(rowsExposed_[cell], due);
    if (done == due) {
        return std::nullopt;
    }
    return backdrop_.expose(cell, round_.maze().texture(cell), done, due);
}

void View::drawScene() {
    scene_.stage(round_);
    for (const Actor& actor : scene_.actors()) {
        arcade::drawSprite(*actor.sprite, actor.corner.x, actor.corner.y);
    }
}

} // namespace webtrouble
