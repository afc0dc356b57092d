#include "handheld/resume_offer.hpp"

#include "device/canvas.hpp"
#include "device/charset.hpp"
#include "device/font.hpp"

#include <utility>

namespace palmkvm {

ResumeOffer::ResumeOffer(const Surface& picture, std::string when)
    : screen_(picture), when_(std::move(when)) {
    draw();
}

Rect ResumeOffer::buttonOf(Answer answer) {
    return Rect::sized(answer == Answer::goOn ? 10 : 84, 137, 66, 15);
}

std::optional<ResumeOffer::Answer> ResumeOffer::handle(const input::Action& action) {
    using input::Press;
    using input::Stroke;
    const auto isAnyOf = [&](std::initializer_list<input::Action> others) {
        return std::find(others.begin(), others.end(), action) != others.end();
    };
    if (isAnyOf({Stroke{Stroke::cursorLeft}, Press{Button::hard2}, Press{Button::up}})) {
        selected_ = Answer::goOn;
    } else if (isAnyOf({Stroke{Stroke::cursorRight}, Press{Button::hard3}, Press{Button::down}})) {
        selected_ = Answer::newGame;
    } else if (const auto* pen = std::get_if<input::Pen>(&action)) {
        pen_ = pen->at;
        for (const Answer each : {Answer::goOn, Answer::newGame}) {
            selected_ = buttonOf(each).contains(pen->at) ? each : selected_;
        }
    }
    draw();
    const bool tapped = isAnyOf({input::Lift{}}) &&
                        buttonOf(selected_).contains(std::exchange(pen_, {}).value_or(Point{}));
    return tapped || isAnyOf({Stroke{Stroke::newline}, Stroke{' '}, Press{Button::hard4},
                              Press{Button::menu}})
               ? std::optional(selected_)
               : std::nullopt;
}

void ResumeOffer::draw() {
    const Canvas canvas(screen_);
    const auto drawCentred = [&](const std::string& utf8, Rect box, bool onBlack) {
        const std::u16string text = toUtf16(utf8);
        canvas.text(text, {box.left + (box.width() - textWidth(text) + 1) / 2, box.top + 2},
                    onBlack ? TextMode::erase : TextMode::plain);
    };
    constexpr Rect box{2, 117, 158, 158};
    canvas.fill(box.grown(2), Ink::white);
    canvas.fillRounded(box, 4, Ink::black);
    canvas.fill({box.left + 2, box.top + 15, box.right - 2, box.bottom - 2}, Ink::white);
    drawCentred("You left this on " + when_, box, true);
    for (const Answer answer : {Answer::goOn, Answer::newGame}) {
        const Rect button = buttonOf(answer);
        canvas.fillRounded(button, 4, Ink::black);
        if (answer != selected_) {
            canvas.fillRounded(button.grown(-1), 3, Ink::white);
        }
        drawCentred(answer == Answer::goOn ? "Go on" : "New game", button, answer == selected_);
    }
}

} // namespace palmkvm
