#include "view/sounds.hpp"

namespace iceblox {
namespace {

using arcade::Note;
using arcade::Rank;
using arcade::Tune;
using namespace arcade::pitch;

constexpr Note swish[] = {{500, 20}, {700, 20}, {950, 20}};
constexpr Note thud[] = {{130, 20}, {90, 30}};
/// A note a crack, so that the ear can tell when the block will break.
constexpr Note cracks[cracksToBreak - 1] = {{g5, 10}, {a5, 10}, {b5, 10}, {c6, 10},
                                            {d6, 10}, {e6, 10}, {fs6, 10}};
constexpr Note shatter[] = {{c7, 20}, {e6, 10}, {b6, 20}, {c6, 10}, {g6, 20}};
constexpr Note coin[] = {{g6, 50}, {d6, 50}, {g6, 50}, {b6, 160}};
constexpr Note hiss[] = {{1900, 20}, {1300, 20}, {1600, 20}, {900, 20}, {1100, 20}, {400, 60}};
constexpr Note scorched[] = {{e6, 60},  {c6, 60},   {e6, 60},  {c6, 60},   {rest, 100},
                             {b4, 180}, {as4, 180}, {a4, 180}, {gs4, 180}, {g4, 400}};
constexpr Note cheer[] = {{g5, 100}, {b5, 100}, {d6, 100}, {g6, 200}, {e6, 100},  {c6, 100},
                          {e6, 100}, {d6, 200}, {b5, 100}, {a5, 100}, {fs6, 100}, {g6, 400}};

constexpr Note title[] = {{d5, 150},  {g5, 280}, {rest, 20}, {g5, 150}, {b5, 300},
                          {g5, 150},  {e5, 300}, {a5, 150},  {c6, 450}, {b5, 150},
                          {a5, 150},  {g5, 150}, {fs5, 300}, {d5, 150}, {e5, 300},
                          {fs5, 150}, {g5, 300}, {d6, 150},  {g6, 450}};
constexpr Note chase[] = {{g4, 100}, {d5, 100}, {b4, 100},  {d5, 100}, {a4, 100},
                          {e5, 100}, {c5, 100}, {fs5, 100}, {g5, 300}};

void playEvent(arcade::Console& console, const Event& event, const Field& field) {
    switch (event.kind) {
    case Event::Kind::pushed:
        return console.play(swish);
    case Event::Kind::stopped:
        return console.play(thud);
    case Event::Kind::cracked:
        return console.play(Tune(cracks).subspan(field.at(event.at.nearestCell()).cracks - 1, 1));
    case Event::Kind::iceBroken:
        return console.play(shatter);
    case Event::Kind::coinFreed:
        return console.play(coin, Rank::event);
    case Event::Kind::flameOut:
        return console.play(hiss, Rank::event);
    }
}

} // namespace

void playSounds(arcade::Console& console, const World& world) {
    for (const Event& event : world.events()) {
        playEvent(console, event, world.field());
    }
    if (world.ticksInPhase() == 0 && world.phase() == Phase::scorched) {
        console.play(scorched, Rank::tune);
    } else if (world.ticksInPhase() == 0 && world.phase() == Phase::cheering) {
        console.play(cheer, Rank::tune);
    }
}

Tune titleTune() {
    return title;
}

Tune chaseTune() {
    return chase;
}

} // namespace iceblox
