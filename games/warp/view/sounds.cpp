#include "view/sounds.hpp"

namespace warp {
namespace {

using arcade::Note;
using arcade::Rank;
using namespace arcade::pitch;

constexpr Note shot[] = {{1400, 10}};
constexpr Note hit[] = {{330, 10}};
constexpr Note blast[] = {{190, 20}, {120, 20}, {80, 30}};
constexpr Note bonus[] = {{g5, 40}, {c6, 40}, {e6, 60}};
constexpr Note pickUp[] = {{c5, 30}, {g5, 30}, {c6, 30}, {g6, 70}};
constexpr Note shieldHit[] = {{900, 20}, {200, 30}, {700, 20}, {150, 60}};
constexpr Note nova[] = {{1800, 30}, {1200, 30}, {800, 30}, {500, 40}, {300, 40}, {120, 90}};
constexpr Note extraLife[] = {{e5, 70}, {g5, 70}, {e6, 70}, {c6, 70}, {d6, 70}, {g6, 140}};
constexpr Note warning[] = {{a5, 220},  {ds5, 220}, {rest, 90}, {a5, 220},
                            {ds5, 220}, {rest, 90}, {a5, 220},  {ds5, 220}};
constexpr Note shipLost[] = {{600, 40}, {140, 50}, {450, 40}, {120, 60}, {320, 50},
                             {100, 70}, {220, 60}, {80, 90},  {60, 220}};
constexpr Note bossDown[] = {{110, 90}, {260, 40}, {90, 110},  {320, 40}, {130, 90},
                             {70, 130}, {400, 40}, {100, 110}, {220, 60}, {80, 160},
                             {170, 90}, {70, 200}, {120, 120}, {55, 420}};

constexpr Note title[] = {{a4, 240}, {e5, 240}, {a5, 360},  {g5, 120}, {f5, 120}, {e5, 120},
                          {d5, 240}, {e5, 480}, {c5, 240},  {d5, 120}, {e5, 120}, {f5, 240},
                          {g5, 240}, {b5, 240}, {gs5, 240}, {a5, 600}};
constexpr Note launch[] = {{a4, 90}, {e5, 90}, {a5, 180}, {g5, 90}, {a5, 300}};
constexpr Note cleared[] = {{e5, 100}, {a5, 100},  {cs6, 100}, {e6, 200},
                            {d6, 100}, {cs6, 100}, {b5, 100},  {e6, 400}};
constexpr Note ending[] = {{a4, 300},  {e5, 300}, {a5, 450},  {gs5, 150}, {fs5, 150}, {e5, 150},
                           {d5, 300},  {e5, 600}, {fs5, 300}, {gs5, 150}, {a5, 150},  {b5, 300},
                           {cs6, 300}, {d6, 300}, {b5, 300},  {cs6, 300}, {e6, 300},  {a6, 800}};

/// In the order of Cue.
constexpr Sound sounds[] = {{},
                            {shot, Rank::background},
                            {hit, Rank::effect},
                            {blast, Rank::effect},
                            {bonus, Rank::event},
                            {pickUp, Rank::event},
                            {shieldHit, Rank::event},
                            {nova, Rank::event},
                            {extraLife, Rank::tune},
                            {warning, Rank::tune},
                            {shipLost, Rank::tune},
                            {bossDown, Rank::tune}};
static_assert(std::size(sounds) == static_cast<int>(Cue::bossDown) + 1);

} // namespace

Sound soundOf(Cue cue) {
    return sounds[static_cast<int>(cue)];
}

arcade::Tune titleTune() {
    return title;
}

arcade::Tune launchTune() {
    return launch;
}

arcade::Tune clearedTune() {
    return cleared;
}

arcade::Tune endingTune() {
    return ending;
}

} // namespace warp
