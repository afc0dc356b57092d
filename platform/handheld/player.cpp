#include "handheld/player.hpp"

#include "handheld/run_preview.hpp"
#include "replay/history/search.hpp"
#include "replay/session/saved_states.hpp"

#include <algorithm>

namespace palmkvm {
namespace {

constexpr int rewindRate = 2;
constexpr Micros rewindPeriod = 33ms;
/// A game that polls while nothing is seen or heard is run in longer stretches, to spare the host.
constexpr Micros idleAfter = 1s;
constexpr Micros idlePeriod = 50ms;
constexpr Micros shortestPeriod = 8ms;

} // namespace

Player::Player(const ProgramPtr& game, SessionOptions options, ProgressCallback onProgress)
    : session_(game, std::move(options), std::move(onProgress)) {}

const Surface& Player::screen() const {
    return session_.failure() != nullptr ? session_.state().screen : session_.state().frameScreen;
}

/// A program that draws without ever waiting has no finished picture to show.
bool Player::averaging() const {
    return mode_.slowPanel || (session_.frame() != nullptr && session_.frame()->cutShort);
}

void Player::update(HostTime now, const Mode& mode) {
    if (watch_ && watch_->changed(now) && reload(session_)) {
        if (watch_->paths() != session_.timeline().program()->files()) {
            watchFiles();
        }
        arrive();
    }
    if (updated_ && moving()) {
        const HostTime expected = due().value_or(now);
        const Micros before = std::exchange(paced_, pacer_.advance(now, expected));
        if (mode_.rewinding) {
            rewindBy((paced_ - before) * rewindRate);
        } else {
            playTo(tickBefore(paced_), now);
        }
    }
    if (mode.rewinding != mode_.rewinding) {
        rewoundTo_ = session_.state().frameStart;
        arrive();
    }
    if (!updated_ || !moving()) {
        paced_ = session_.state().now;
        pacer_.restart(now, paced_);
        lastActivity_ = now;
    }
    mode_ = mode;
    pacer_.setSpeed(mode.speed);
    updated_ = now;
}

std::optional<HostTime> Player::due() const {
    if (!updated_) {
        return HostTime{};
    }
    if (!moving()) {
        return watch_ ? std::optional(*updated_ + FileWatch::period) : std::nullopt;
    }
    if (mode_.rewinding) {
        return *updated_ + rewindPeriod;
    }
    const RunState& state = session_.state();
    const HostTime nextTick = pacer_.when(tickAfter(state.now));
    if (inputWaiting_) {
        return nextTick;
    }
    const bool idle = *updated_ - lastActivity_ > idleAfter;
    const Micros period = idle ? idlePeriod : averaging() ? mode_.refreshPeriod : shortestPeriod;
    return std::max({lcd_.fading() ? nextTick : nextNews(), nextTick, *updated_ + period});
}

/// A held key may repeat at every tick. Most games only note that for their next frame, so repeats
/// that have lately shown nothing are left to gather.
HostTime Player::nextNews() const {
    const RunState& state = session_.state();
    const bool answersEvents = *updated_ - lastAnswer_ <= idleAfter;
    const Micros gathered = std::clamp(state.now + idlePeriod, state.quietUntil, state.asleepUntil);
    return pacer_.when(tickAtOrAfter(answersEvents ? state.quietUntil : gathered));
}

void Player::playTo(Micros target, HostTime now) {
    const Micros from = session_.state().now;
    if (target <= from) {
        return;
    }
    const bool average = averaging();
    const bool staysAsleep = target < session_.state().asleepUntil;
    const std::uint64_t pictureBefore = lcd_.revision();
    const FrameNumber frameBefore = session_.frameNumber();
    Played played = session_.play(target, average, average ? 0us : mode_.lead);
    take(played);
    if (paused_) {
        return;
    }
    if (average && averaging()) {
        lcd_.expose(played.shades.empty() ? shadesOf(session_.state().screen) : played.shades,
                    session_.state().now - from);
    } else if (session_.frameNumber() != frameBefore || average || lcd_.fading()) {
        lcd_.show(screen());
    }
    const bool hasNews = !played.tones.empty() || lcd_.revision() != pictureBefore;
    if (std::exchange(inputWaiting_, false) || hasNews) {
        lastActivity_ = now;
    }
    if (hasNews && staysAsleep && !average) {
        lastAnswer_ = now;
    }
}

void Player::take(Played& played) {
    tones_.insert(tones_.end(), played.tones.begin(), played.tones.end());
    if (const Failure* failure = session_.failure()) {
        tell(failure->message); // where it can be read at leisure and copied
    }
    if (played.stop || session_.timeline().atEnd()) {
        arrive();
        paused_ = true;
        stopReason_ = played.stop.value_or(stopReason_);
    }
}

void Player::rewindBy(Micros span) {
    rewoundTo_ -= span;
    const std::vector<Frame>& frames = session_.timeline().frames();
    const auto after = std::partition_point(
        frames.begin(), frames.end(), [&](const Frame& frame) { return frame.end < rewoundTo_; });
    const auto frame = static_cast<FrameNumber>(after - frames.begin());
    if (frame < session_.frameNumber()) {
        session_.seek(frame);
        // Rewinding is the way out of a crash, so play goes on from there.
        paused_ = paused_ && std::exchange(stopReason_, {}).empty();
        lcd_.show(screen());
    }
}

void Player::arrive() {
    updated_.reset();
    awaitingPlayer_ = false;
    lcd_.show(screen());
    if (const Failure* failure = session_.failure()) {
        stopReason_ = failure->message;
    } else {
        stopReason_ = session_.state().ending ? "The program has ended" : "";
    }
    paused_ = paused_ || !stopReason_.empty();
}

void Player::input(input::Action action) {
    if (awaitingPlayer_ && !std::holds_alternative<input::Release>(action)) {
        setPaused(false);
    }
    session_.input(std::move(action));
    inputWaiting_ = true;
}

void Player::setPaused(bool paused) {
    if (paused == paused_) {
        return;
    }
    paused_ = paused;
    if (paused) {
        session_.finishFrame();
    }
    arrive();
}

void Player::step() {
    if (!paused_) {
        setPaused(true);
        return;
    }
    if (session_.timeline().atEnd()) {
        return;
    }
    Played played = session_.step();
    arrive();
    take(played);
}

void Player::stepBack() {
    if (paused_) {
        seek(session_.frameNumber() - 1);
    } else {
        setPaused(true);
    }
}

void Player::seek(FrameNumber frame) {
    setPaused(true);
    session_.seek(frame);
    arrive();
}

void Player::runBack() {
    setPaused(true);
    const auto hit = lastHit(session_.timeline(), session_.breakpoints(), session_.frameNumber());
    if (hit) {
        seek(hit->frame);
    }
    stopReason_ = hit ? hit->reason : "No breakpoint was found before this frame";
}

void Player::returnToBranch(std::size_t branch) {
    setPaused(true);
    session_.returnTo(branch);
    arrive();
}

void Player::resume() {
    paused_ = true;
    session_.resume();
    arrive();
    awaitingPlayer_ = true;
}

void Player::quickSave() {
    saveToSlot(session_, slot_);
}

void Player::quickLoad() {
    paused_ = paused_ && stopReason_.empty();
    palmkvm::quickLoad(session_, slot_);
    arrive();
}

} // namespace palmkvm
