#pragma once

#include "replay/history/checkpoints.hpp"
#include "replay/history/progress.hpp"
#include "replay/history/recording.hpp"

namespace palmkvm {

/// A run's whole history, and a runner that stands at some point of it. Going anywhere is copying
/// the checkpoint before it, or else starting again, and replaying the input from there. Every
/// frame that is run again is checked against its hash.
class Timeline {
public:
    static constexpr std::size_t logLimit = 10'000;

    /// `history` holds the start, any input known so far, and the marks that it must match.
    Timeline(ProgramPtr program, Recording history, RunnerFactory startRunner,
             ProgressCallback onProgress);
    /// Another history or another build of the program, to be run in the same way as this.
    std::unique_ptr<Timeline> sibling(ProgramPtr program, Recording history) const;

    const ProgramPtr& program() const { return program_; }
    const ProgressCallback& onProgress() const { return onProgress_; }
    const Recording& history() const { return history_; }
    /// Every frame run so far, those ahead of the present position too.
    const std::vector<Frame>& frames() const { return frames_; }
    /// The frames that history holds, run yet or not.
    FrameNumber frameCount() const {
        return std::max(static_cast<FrameNumber>(frames_.size()), history_.markedFrames());
    }
    /// The history, with a mark for every frame that has run.
    Recording asRecording() const;
    /// The names of the databases that any of those frames has used.
    const std::vector<std::string>& databasesUsed() const { return databasesUsed_; }
    /// The latest lines, those ahead too.
    const std::deque<LogLine>& log() const { return log_; }

    const RunState& state() const { return state_; }
    /// The last frame to have ended. Null before the first.
    const Frame* frame() const {
        return state_.framesEnded > 0 ? &frames_[state_.framesEnded - 1] : nullptr;
    }
    /// How the history ends, if badly.
    const std::optional<Failure>& failure() const { return failure_; }
    bool atFailure() const { return failure_ && state_.framesEnded >= failure_->frame; }
    bool atEnd() const { return atFailure() || state_.ending; }
    /// Whether all of an input file or recording has been played.
    bool atEndOfInput() const { return frame() != nullptr && history_.isOverAfter(*frame()); }
    /// Keeps a request from running past that point.
    void limitToInput(Request& request) const;

    /// The first frame to differ from its hash since this was last called. The input is kept, and
    /// the frames from there on are what the game does now.
    std::optional<FrameNumber> takeDivergence() { return std::exchange(divergence_, {}); }
    /// The first frame that has been dropped from history since this was last called.
    std::optional<FrameNumber> takeFirstDropped() { return std::exchange(firstDropped_, {}); }

    /// Of the last frame to end, while inspecting is on and that frame has been run since.
    const Inspection* inspection() const;
    bool inspecting() const { return inspecting_; }
    void setInspecting(bool on) { inspecting_ = on; }

    /// Runs on towards the request's limits, giving it the history's input. It may stop short, so
    /// call it until they are reached. `inspectFrom` counts only while inspecting is on.
    /// Empty if the user gave up waiting, though live play is still interrupted for its reply.
    std::optional<Reply> advance(Request request, ShareDone progress = {});
    /// Goes to where `framesEnded` frames have ended, or the end of the run if that is sooner.
    /// False if the user gave up on the way.
    bool seek(FrameNumber framesEnded);
    /// Goes to a recording's last frame, or in a game that has changed, to where its input ends.
    bool seekToEndOfInput();
    /// When Home was pressed, if that is what has ended the run.
    std::optional<Millis> leftByHome() const;
    /// From a run's exit or failure, goes back to where play can go on.
    void backOffFromEnd();

    /// Forgets all input and frames after the present position.
    void dropFuture();
    /// To be delivered at the next tick. There must be no future.
    void addInput(input::Action action);

    /// The latest frame, up to that one, from which a replay can start with no frames before it.
    FrameNumber checkpointAtOrBefore(FrameNumber frame) const;
    /// Makes replays of the frames just before that one quick. False if the user gave up.
    bool keepCheckpointNear(FrameNumber frame, Progress& progress) const;
    /// Runs the frames from `begin` up to `end` again on a copy, each of them under `request`. They
    /// must have been run before. There is at least one reply, unless the user gives up.
    std::optional<std::vector<Reply>> replay(FrameNumber begin, FrameNumber end,
                                             const Request& request, Progress& progress) const;

private:
    std::unique_ptr<Runner> runnerAtOrBefore(FrameNumber framesEnded) const;
    std::optional<std::vector<Reply>> replayOn(Runner& run, FrameNumber begin, FrameNumber end,
                                               const Request& request, Progress& progress) const;
    void restore(FrameNumber framesEnded);
    std::optional<Reply> ask(Runner& run, Request& request, ShareDone progress) const;
    void absorb(Reply& reply);
    /// Of the head, if it has run for that long since the last.
    void keepCheckpointAfter(Micros hostTime);
    void absorbLog(std::span<const LogLine> lines);
    void diverge(FrameNumber frame);
    void forgetFramesFrom(FrameNumber frame);

    ProgramPtr program_;
    Recording history_;
    RunnerFactory startRunner_;
    ProgressCallback onProgress_;

    std::vector<Frame> frames_;
    std::vector<std::string> databasesUsed_;
    std::deque<LogLine> log_;
    std::size_t linesLogged_ = 0;
    std::optional<Failure> failure_;
    std::optional<FrameNumber> divergence_;
    std::optional<FrameNumber> firstDropped_;
    std::optional<Inspection> inspection_;
    bool inspecting_ = false;

    mutable Checkpoints checkpoints_; ///< They change only how long an answer takes.
    std::unique_ptr<Runner> head_;    ///< None once it has failed or been given up on.
    RunState state_;
    Micros hostTimeSinceCheckpoint_{};
};

/// The recording of a timeline up to its present frame, or on into that frame as far as `end`.
std::string recordingSoFar(const Timeline& timeline, Micros end = {});

} // namespace palmkvm
