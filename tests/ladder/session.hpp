#pragma once

// The whole game running on a test device, with the bot at its buttons.

#include "bot.hpp"
#include "ladder.hpp"
#include "support/test_device.hpp"

#include <deque>

namespace ladder::test {

using palmkvm::test::ObservedFrame;

class Session {
public:
    /// Goes through the title and the menu, to the first frame of play. Where `start` has
    /// databases, it chooses "Continue".
    explicit Session(Style style, const palmkvm::Start& start = {});

    /// Runs to the end of the next frame of play, past any panel.
    const ObservedFrame& playFrame();
    const ObservedFrame& lastFrame() const { return *frame_; }

    const Climb& climb() const { return *game_.climb(); }
    const View& view() const { return *game_.view(); }
    palmkvm::test::TestDevice& device() { return device_; }
    /// All that has been done to the buttons, as an input file.
    const std::string& script() const { return script_; }

private:
    struct Intent {
        Move move;
        Climb outcome;
    };

    void push(arcade::Key key, palmkvm::Millis after);
    void plan();
    void hold(Move move, palmkvm::Millis at = {});

    Style style_;
    Ladder game_;
    palmkvm::test::TestDevice device_;
    const ObservedFrame* frame_ = nullptr;
    std::deque<Intent> intents_;
    Move held_;
    std::string script_;
};

} // namespace ladder::test
