#pragma once

#include "replay/checkpoints.hpp"
#include "replay/patience.hpp"
#include "replay/recording.hpp"

namespace palmkvm {

/// A run's whole history, and a process that stands at some point of it. Going anywhere is forking
/// the checkpoint before it and replaying the input from there; every frame that is run again is
/// checked against its hash.
class Timeline {
public:
    static constexpr std::size_t logLimit = 10'000;

    /// `history` holds the start, any input known so far, and the marks that it must match.
    Timeline(Module module, Recording history, Patience patience);

    const Module& module() const { return module_; }
    const Recording& history() const { return history_; }
    /// Every frame run so far, those ahead of the present position too.
    const std::vector<Frame>& frames() const { return frames_; }
    /// The frames that history holds, run yet or not.
    FrameNumber frameCount() const {
        return std::max(static_cast<FrameNumber>(frames_.size()), history_.markedFrames());
    }
    /// Goes up whenever some of history is dropped.
    int edition() const { return edition_; }
    /// The history, with a mark for every frame that has run.
    Recording asRecording() const;
    /// The latest lines, those ahead too.
    const std::deque<LogLine>& log() const { return log_; }
    const RunState& state() const { return state_; }
    /// How the history ends, if badly.
    const std::optional<Failure>& failure() const { return failure_; }
    bool atFailure() const { return failure_ && state_.framesEnded >= failure_->frame; }
    bool atEnd() const { return atFailure() || state_.ending; }
    /// The first frame to differ from its hash since this was last called. History from there on
    /// has been replaced by what the game does now.
    std::optional<FrameNumber> takeDivergence() { return std::exchange(divergence_, {}); }

    /// Of the last frame to end, while inspecting is on and that frame has been run since.
    const Inspection* inspection() const;
    bool inspecting() const { return inspecting_; }
    void setInspecting(bool on) { inspecting_ = on; }

    /// Runs on towards the request's limits, giving it the history's input. It may stop short, so
    /// call it until they are reached. `inspectFrom` counts only while inspecting is on.
    /// Empty if the user gave up waiting, though live play is still asked for its last word.
    std::optional<Reply> advance(Request request, ShareDone progress = {});

    enum class OnDivergence { stop, carryOn };
    /// Goes to where `framesEnded` frames have ended, or the end of the run if that is sooner.
    /// False if the user gave up on the way.
    bool seek(FrameNumber framesEnded, OnDivergence onDivergence = OnDivergence::carryOn);

    /// Forgets all input and frames after the present position.
    void dropFuture();
    /// To be delivered at the next tick. There must be no future.
    void addInput(input::Action action);

    /// The calls that made the pixel what it is, oldest first. Empty if the user gave up.
    std::optional<std::vector<PixelTouch>> pixelHistory(const PixelQuery& query);

private:
    std::optional<Reply> ask(RunProcess& run, Request& request, ShareDone progress) const;
    void absorb(Reply& reply);
    void forgetFramesFrom(FrameNumber frame);
    void restore(FrameNumber framesEnded);

    Module module_;
    Recording history_;
    Patience patience_;
    std::vector<Frame> frames_;
    std::deque<LogLine> log_;
    std::size_t linesLogged_ = 0;
    std::optional<Failure> failure_;
    std::optional<FrameNumber> divergence_;
    std::optional<Inspection> inspection_;
    bool inspecting_ = false;
    int edition_ = 0;

    Checkpoints checkpoints_;
    std::optional<RunProcess> head_; ///< None once it has failed or been given up on.
    RunState state_;
    Micros hostTimeSinceCheckpoint_{};
};

} // namespace palmkvm
