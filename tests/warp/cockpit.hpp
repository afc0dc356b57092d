#pragma once

#include "games/cabinet.hpp"
#include "warp.hpp"

namespace warp::test {

using namespace std::chrono_literals;
using arcade::Key;
using palmkvm::test::ObservedFrame;

/// Warp running on a device, with the pilot at its real buttons.
class Cockpit : public arcade::test::Cabinet<Warp> {
public:
    /// Goes through the title and the menu, to the first frame of play. It continues a saved game.
    explicit Cockpit(const palmkvm::Start& start = {});

    /// Presses a key for as long as a person would, and gives the game time to answer.
    void push(Key key);

    /// Runs up to the next frame of play, which it returns.
    const ObservedFrame& step();
    /// The same, once the pilot has chosen the buttons.
    const ObservedFrame& fly();

    const World& world() const { return game().world(); }
};

} // namespace warp::test
