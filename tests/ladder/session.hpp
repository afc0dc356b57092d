#pragma once

#include "bot.hpp"
#include "games/cabinet.hpp"
#include "ladder.hpp"

#include <deque>

namespace ladder::test {

using namespace std::chrono_literals;
using arcade::Key;
using palmkvm::test::ObservedFrame;

/// The Corporate Ladder running on a device, with the bot at its buttons.
class Session : public arcade::test::Cabinet<Ladder> {
public:
    /// Goes through the title and the menu, to the first frame of play. It continues a saved game.
    explicit Session(Style style, const palmkvm::Start& start = {});

    /// Runs to the end of the next frame of play, past any panel.
    const ObservedFrame& playFrame();
    const ObservedFrame& lastFrame() const { return *frame_; }

    const Climb& climb() const { return *game().climb(); }
    const View& view() const { return *game().view(); }

private:
    /// A move, and the game as the bot expects it to be afterwards.
    struct Intent {
        Move move;
        Climb outcome;
    };

    void tapAfter(palmkvm::Millis wait, Key key);
    void plan();

    Style style_;
    const ObservedFrame* frame_ = nullptr;
    std::deque<Intent> intents_;
};

} // namespace ladder::test
