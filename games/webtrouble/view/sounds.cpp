#include "view/sounds.hpp"

namespace webtrouble {
namespace {

using arcade::Note;
using arcade::Rank;
using arcade::Tune;
using namespace arcade::pitch;

/// A tiptoe in A minor.
constexpr Note title[] = {{a3, 90},  {rest, 110}, {c4, 90},  {rest, 110}, {e4, 90},  {rest, 110},
                          {a4, 90},  {rest, 110}, {gs4, 90}, {a4, 90},    {b4, 90},  {rest, 130},
                          {e4, 250}, {rest, 150}, {f4, 90},  {rest, 110}, {a4, 90},  {rest, 110},
                          {d5, 90},  {rest, 110}, {f5, 90},  {rest, 110}, {e5, 100}, {ds5, 100},
                          {e5, 100}, {b4, 100},   {c5, 100}, {b4, 100},   {a4, 300}};
constexpr Note ending[] = {{a4, 140}, {cs5, 140}, {e5, 140}, {a5, 280},  {gs5, 140},
                           {a5, 140}, {b5, 280},  {e5, 280}, {fs5, 140}, {a5, 140},
                           {d6, 280}, {cs6, 140}, {b5, 140}, {a5, 560}};
constexpr Note levelStart[] = {{e4, 80}, {a4, 80}, {c5, 80}, {e5, 80}, {ds5, 80}, {e5, 200}};
constexpr Note cleared[] = {{a4, 70}, {cs5, 70}, {e5, 70},  {a5, 140},
                            {e5, 70}, {a5, 70},  {cs6, 300}};
constexpr Note lifeLost[] = {{b5, 60}, {f5, 60}, {a5, 60},  {ds5, 60}, {g5, 60}, {cs5, 60},
                             {f5, 60}, {b4, 60}, {ds5, 60}, {a4, 120}, {a3, 200}};
constexpr Note extraLife[] = {{e6, 60}, {g6, 60}, {c7, 60}, {e6, 60}, {g6, 60}, {c7, 160}};

/// Dots take these in turn.
constexpr Note dots[][1] = {{{a4, 10}}, {{e5, 10}}};
constexpr Note cell[] = {{e5, 30}, {a5, 50}};
constexpr Note twins[] = {{e5, 30}, {a5, 30}, {cs6, 30}, {e6, 90}};
constexpr Note snareLaid[] = {{g6, 20}, {d6, 20}, {g5, 20}};
constexpr Note snared[] = {{c4, 40}, {c5, 40}, {d4, 40}, {d5, 40}, {e5, 80}};
constexpr Note spotted[] = {{ds4, 40}, {a4, 60}};
constexpr Note flyCame[] = {{as3, 30}, {b3, 30}, {as3, 30}, {b3, 30}, {c4, 50}};
constexpr Note flyEaten[] = {{b5, 40}, {e6, 40}, {b6, 100}};
constexpr Note hurry[] = {{a6, 30}};
constexpr Note cashing[] = {{e6, 10}};

} // namespace

/// Of several, the last to be played is heard.
void playSounds(arcade::Console& console, const Round& round) {
    const Events& events = round.events();
    const auto playIf = [&](bool happened, Tune tune, Rank rank) {
        if (happened) {
            console.play(tune, rank);
        }
    };
    playIf(events.dot.has_value(), dots[round.maze().dotsLeft() % 2], Rank::background);
    playIf(events.hurry, hurry, Rank::effect);
    playIf(events.spotted, spotted, Rank::effect);
    playIf(events.snareLaid, snareLaid, Rank::effect);
    playIf(events.cells == 1, cell, Rank::effect);
    playIf(events.flyCame, flyCame, Rank::event);
    playIf(events.cells > 1, twins, Rank::event);
    playIf(events.snared, snared, Rank::event);
    playIf(events.flyEaten, flyEaten, Rank::event);
    playIf(events.extraLife, extraLife, Rank::tune);
    playIf(round.hasEnded() && round.stageFrames() == 0,
           round.stage() == Round::Stage::cleared ? Tune(cleared) : lifeLost, Rank::tune);
}

Tune titleTune() {
    return title;
}

Tune levelStartTune() {
    return levelStart;
}

Tune cashingTune() {
    return cashing;
}

Tune endingTune() {
    return ending;
}

} // namespace webtrouble
