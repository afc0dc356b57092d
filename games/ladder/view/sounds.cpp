#include "view/sounds.hpp"

namespace ladder {
namespace {

using namespace arcade::pitch;
using arcade::Note;
using arcade::Rank;

// The title tune takes its scale two steps up and one back.
constexpr Note title[] = {{c4, 110}, {e4, 110}, {d4, 110}, {f4, 110},  {e4, 110}, {g4, 110},
                          {f4, 110}, {a4, 110}, {g4, 220}, {rest, 60}, {e4, 110}, {g4, 110},
                          {f4, 110}, {a4, 110}, {g4, 110}, {b4, 110},  {a4, 110}, {c5, 110},
                          {b4, 220}, {d5, 110}, {g4, 110}, {c5, 400}};
constexpr Note ending[] = {{g4, 140}, {c5, 140}, {e5, 140}, {g5, 280}, {e5, 140},
                           {g5, 420}, {a5, 140}, {g5, 140}, {f5, 140}, {e5, 280},
                           {d5, 140}, {g5, 280}, {b5, 280}, {c6, 600}};

constexpr Note stair[] = {{g4, 10}};
constexpr Note duck[] = {{e4, 20}, {a3, 30}};
constexpr Note thrown[] = {{a6, 10}, {e6, 10}, {a5, 20}};
constexpr Note bell[] = {{c7, 50}, {rest, 30}, {c7, 50}, {rest, 30}, {c7, 110}};
constexpr Note newFloor[] = {{c5, 30}, {g5, 40}};
constexpr Note read[] = {{d5, 30}, {a4, 30}, {d6, 50}};
constexpr Note spotted[] = {{fs5, 40}, {c6, 40}, {fs6, 80}};
constexpr Note chat[] = {{e4, 60},   {g4, 40}, {rest, 40}, {d4, 60}, {f4, 40}, {rest, 40},
                         {g4, 50},   {e4, 50}, {rest, 90}, {a4, 60}, {f4, 40}, {rest, 40},
                         {ds4, 110}, {g4, 50}, {rest, 40}, {e4, 60}, {c4, 120}};
constexpr Note coin[] = {{e6, 30}, {a6, 70}};
constexpr Note prize[] = {{a5, 40}, {cs6, 40}, {e6, 40}, {a6, 90}};
constexpr Note extraLife[] = {{g5, 60}, {c6, 60}, {e6, 60}, {c6, 60}, {e6, 60}, {g6, 200}};
constexpr Note caught[] = {{as4, 130}, {a4, 130}, {gs4, 130}, {g4, 90}, {fs4, 60}, {g4, 260}};
constexpr Note promoted[] = {{c5, 90},  {rest, 20}, {c5, 60}, {e5, 90},
                             {g5, 180}, {e5, 90},   {c6, 360}};

struct Sound {
    Event event;
    arcade::Tune tune;
    Rank rank = Rank::effect;
};

constexpr Sound sounds[] = {{Event::stair, stair, Rank::background},
                            {Event::duck, duck},
                            {Event::memoThrown, thrown},
                            {Event::bell, bell, Rank::event},
                            {Event::newFloor, newFloor},
                            {Event::memoRead, read, Rank::event},
                            {Event::spotted, spotted, Rank::event},
                            {Event::chat, chat},
                            {Event::coin, coin},
                            {Event::prize, prize},
                            {Event::extraLife, extraLife, Rank::tune},
                            {Event::caught, caught, Rank::tune},
                            {Event::promoted, promoted, Rank::tune},
                            {Event::won, promoted, Rank::tune}};

} // namespace

arcade::Tune titleTune() {
    return title;
}

arcade::Tune endingTune() {
    return ending;
}

void playSound(arcade::Shell& shell, Event event) {
    for (const Sound& sound : sounds) {
        if (sound.event == event) {
            shell.play(sound.tune, sound.rank);
        }
    }
}

} // namespace ladder
