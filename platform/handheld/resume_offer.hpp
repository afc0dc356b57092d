#pragma once

#include "device/input_event.hpp"
#include "device/surface.hpp"

namespace palmkvm {

/// The launcher's question for a game that was left: its picture as it stood, and two buttons.
class ResumeOffer {
public:
    enum class Answer { goOn, newGame };

    /// `when` is the time at which it was left, in words.
    ResumeOffer(const Surface& picture, std::string when);

    const Surface& screen() const { return screen_; }
    std::optional<Answer> handle(const input::Action& action);
    static Rect buttonOf(Answer answer);

private:
    void draw();

    Surface screen_;
    std::string when_;
    Answer selected_ = Answer::goOn;
    std::optional<Point> pen_;
};

} // namespace palmkvm
