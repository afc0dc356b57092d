#include "view/scene.hpp"

#include "webtrouble_art.hpp"

#include <algorithm>

namespace webtrouble {
namespace {

namespace sprites = art::common;
using Stage = Round::Stage;

/// What is about to end blinks for this long.
constexpr int warningFrames = 20;

/// There is a sign for each of 100, 200 and 300.
static_assert(points::snaring == 100 && points::twins == 200 && points::fly == 300);

bool showsWith(int framesLeft) {
    return framesLeft > warningFrames || framesLeft % 4 >= 2;
}

const kvm::Sprite& faceTo(Direction way) {
    return sprites::face[static_cast<int>(way) - 1];
}

} // namespace

const kvm::Array<short>& sheetFor(Design design) {
    return design < Design::bat ? art::firstPair::sheet : art::secondPair::sheet;
}

const Phases& phasesOf(Design design) {
    static constexpr std::array<Phases, designCount> designs{
        art::firstPair::wasp, art::firstPair::cyclops, art::secondPair::bat,
        art::secondPair::snapper};
    return designs[static_cast<int>(design)];
}

void Scene::stage(const Round& round) {
    count_ = 0;
    if (round.stage() != Stage::cleared) {
        for (const std::optional<Position>& snare : round.snares()) {
            if (snare) {
                add(sprites::snare, pixelOf(*snare));
            }
        }
        if (showsWith(round.fly().framesLeft)) {
            add(sprites::fly[round.frame() / 2 % 2], pixelOf(round.fly().position));
        }
        for (const Monster& monster : round.monsters()) {
            addMonster(monster, round);
        }
    }
    addSpider(round);
    if (const Fleeting& sign = round.bonusSign(); sign.framesLeft > 0) {
        // It drifts up, or down where there is no room above.
        const Point from = pixelOf(sign.position);
        const int drift = 18 - sign.framesLeft / 2;
        add(sprites::points[round.bonus() / 100 - 1],
            from + Point{0, from.y < cellHeight ? drift : -drift});
    }
}

void Scene::addMonster(const Monster& monster, const Round& round) {
    const Phases& phases = phasesOf(monster.design());
    if (monster.stuckFor() > 0) {
        add(phases[0], monster.pixel() + Point{round.frame() / 2 % 2, 0});
        if (showsWith(monster.stuckFor())) {
            addOverlay(sprites::bonds);
        }
        return;
    }
    add(phases[round.frame() % phaseCount], monster.pixel());
    if (monster.isHunting() && round.stage() == Stage::playing) {
        add(sprites::alert, monster.pixel() + Point{monster.pixel().x < 140 ? 9 : -9, -10});
    }
}

void Scene::addSpider(const Round& round) {
    const Spider& spider = round.spider();
    const int frames = round.stageFrames();
    const kvm::Sprite& walking = sprites::spider[round.frame() % phaseCount];
    // The glow is all white and the rest all black, so each takes one copy.
    const auto show = [this](const kvm::Sprite& body, Point centre, Direction gaze) {
        add(sprites::glow, centre);
        addOverlay(body);
        addOverlay(faceTo(gaze));
    };
    switch (round.stage()) {
    case Stage::ready:
        // It blinks, to catch the eye.
        if (frames % 6 < 4) {
            show(walking, spider.pixel(), spider.heading());
        }
        break;
    case Stage::playing:
        show(spider.isMoving() ? walking : sprites::spider[0], spider.pixel(), spider.heading());
        break;
    case Stage::cleared:
        show(walking, spider.pixel() - Point{0, frames % 6 * (6 - frames % 6) / 2},
             directions[frames / 3 % 4]);
        break;
    case Stage::caught:
    case Stage::timeUp:
        // Three turns head over heels, then a burst in two pictures.
        if (frames < 18) {
            add(sprites::tumble[frames < 12 ? frames % 4 : frames / 3], spider.pixel());
        }
        break;
    }
}

void Scene::add(const kvm::Sprite& sprite, Point centre) {
    const Point corner{centre.x - sprite.width / 2, std::max(centre.y - sprite.height / 2, 0)};
    actors_[count_++] = {&sprite, corner};
}

void Scene::addOverlay(const kvm::Sprite& sprite) {
    actors_[count_] = {&sprite, actors_[count_ - 1].corner, true};
    ++count_;
}

} // namespace webtrouble
