#include "rules/levels.hpp"

namespace warp {
namespace {

using enum Kind;
using enum Gait;
using enum Attack;

// Each level brings in a new kind or two.
constexpr Kind moonWaves[] = {manta, dart, manta, swooper, saucer, dart, swooper};
constexpr Kind seaWaves[] = {spinner, manta, saucer, swooper, hornet, dart};
constexpr Kind cityWaves[] = {dart, gunship, swooper, hornet, spinner, saucer, manta};
constexpr Kind riftWaves[] = {mine, swooper, hornet, gunship, manta, mine, spinner, saucer, dart};
constexpr Kind coreWaves[] = {hornet, swooper, gunship, spinner, mine, dart, saucer, manta};

constexpr Move crabMoves[] = {
    {sweep, aimed, 64, 16}, {stalk, broadside, 44, 14}, {lunge, none, 56, 0}};
constexpr Move krakenMoves[] = {
    {loop, fan, 64, 24}, {hold, brood, 40, 24}, {sweep, pincer, 64, 20}, {lunge, none, 56, 0}};
constexpr Move dreadnoughtMoves[] = {{sweep, broadside, 64, 9},
                                     {hold, curtain, 90, 40},
                                     {stalk, fan, 60, 20},
                                     {hold, brood, 40, 24}};
constexpr Move firebirdMoves[] = {{loop, ring, 64, 24},
                                  {stalk, pincer, 40, 14},
                                  {lunge, none, 56, 0},
                                  {hold, spiral, 60, 5},
                                  {sweep, brood, 32, 20}};
constexpr Move overmindMoves[] = {
    {hold, spiral, 64, 4}, {loop, fan, 64, 16},   {hold, curtain, 80, 36}, {stalk, pincer, 40, 12},
    {lunge, none, 56, 0},  {sweep, ring, 64, 20}, {hold, brood, 40, 18}};

// clang-format off
constexpr std::array<Level, levelCount> levels{{
    {1, "Dust Moon",  "Crab",        11,  76, 62, moonWaves, 44, 56, 40,
     {110, {17, 17}, {-17, 17}, {3, 3}, 4, dart,    crabMoves}},
    {2, "Coral Sea",  "Kraken",      27,  88, 42, seaWaves,  38, 48, 44,
     {220, {19, 15}, {-30, 11}, {2, 3}, 3, manta,   krakenMoves}},
    {3, "Iron City",  "Dreadnought", 35,  96, 60, cityWaves, 34, 42, 48,
     {320, {23, 14}, { -2, 23}, {5, 0}, 2, spinner, dreadnoughtMoves}},
    {4, "Magma Rift", "Firebird",    48, 104, 54, riftWaves, 30, 38, 52,
     {400, {21, 12}, {  6, 17}, {1, 4}, 6, hornet,  firebirdMoves}},
    {5, "Warp Core",  "Overmind",    59, 116, 48, coreWaves, 26, 34, 56,
     {520, {20, 20}, { -4, 30}, {20, 3}, 2, mine,   overmindMoves}},
}};
// clang-format on

} // namespace

const Level& levelNumbered(int number) {
    return levels[number - 1];
}

} // namespace warp
