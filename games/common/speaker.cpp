#include "common/speaker.hpp"

#include <kvm/graphics.hpp>

#include <utility>

namespace arcade {
namespace {

/// Of 64. What sounds all the time is kept low.
constexpr int volumeOf(Rank rank) {
    return rank == Rank::background ? 14 : 36;
}

} // namespace

void Speaker::play(Tune tune, Rank rank) {
    if (!on_ || (!left_.empty() && rank < rank_)) {
        return;
    }
    left_ = tune;
    rank_ = rank;
    if (std::exchange(idle_, false)) {
        notify();
    }
}

void Speaker::setOn(bool on) {
    on_ = on;
    hush();
}

void Speaker::run() {
    for (;;) {
        if (left_.empty()) {
            idle_ = true;
            wait();
            continue;
        }
        const Note note = left_.front();
        left_ = left_.subspan(1);
        if (note.hertz == pitch::rest) {
            sleep(note.millis);
        } else {
            kvm::Graphics::playSoundHz(note.hertz, note.millis, volumeOf(rank_));
        }
    }
}

} // namespace arcade
