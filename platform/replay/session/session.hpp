#pragma once

#include "replay/run/process_runner.hpp"
#include "replay/session/player_input.hpp"
#include "replay/session/run_recordings.hpp"
#include "replay/storage/saver.hpp"

namespace palmkvm {

struct SessionOptions {
    /// The start, and any input to play. With a saver, a start that is not a recording's gets
    /// its folder's databases.
    Recording history;
    /// Keeps databases and beams. With none, nothing is read or written.
    std::shared_ptr<Saver> saver;
    /// Where each run's recording grows by itself and quick saves go. With none, there are neither.
    std::optional<StateFolder> stateFolder;
    /// One more file for the recording.
    std::optional<std::filesystem::path> recordTo;
    RunnerFactory startRunner = ProcessRunner::start;
};

/// What a stretch of play gave.
struct Played {
    std::vector<Tone> tones;
    /// Over the stretch, if asked for. Empty if no pixel changed: see `state().screen` then.
    Shades shades;
    /// Play has stopped early and should pause, for this reason: a breakpoint, a failure, or the
    /// end of a recording.
    std::optional<std::string> stop;
};

/// One game being played: it decides whose input the timeline gets, and when what the game does is
/// real. It has no clock of its own: it runs when told to.
class Session {
public:
    enum class Mode {
        /// At the end of history, which the player's input extends. What the game stores is saved.
        live,
        /// In history that has been played already. Stepping keeps the future, and in the debugger
        /// so does playing, until the player touches something. Otherwise play drops it, and goes
        /// live.
        review,
        /// Input comes from a file, until that ends or the player touches something. A recording
        /// saves nothing, and pauses at its end.
        playback
    };

    /// Throws std::runtime_error for a recording of another game, or a `recordTo` that cannot be
    /// written. Nothing has run yet.
    Session(const ProgramPtr& program, SessionOptions options, ProgressCallback onProgress = {});
    /// Saves all that is due.
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    Mode mode() const { return mode_; }
    const Timeline& timeline() const { return *timeline_; }
    const Manifest& manifest() const { return timeline_->program()->manifest(); }
    /// Show `frameScreen`, unless the last frame was `cutShort`. Time is `now`; `ending` is set
    /// once the program has ended.
    const RunState& state() const { return timeline_->state(); }
    /// The frame on show, which is the last to have ended. Null before the first.
    const Frame* frame() const { return timeline_->frame(); }
    FrameNumber frameNumber() const { return state().framesEnded - 1; }
    /// The frames that history holds, run yet or not.
    FrameNumber frameCount() const { return timeline_->frameCount(); }
    /// Set while the run stands at its crash or hang. One can seek back from there.
    const Failure* failure() const {
        return timeline_->atFailure() ? &*timeline_->failure() : nullptr;
    }
    /// Goes up whenever the frame on show, or history, may have changed.
    std::uint64_t revision() const { return revision_; }
    /// Goes up whenever frames that have been run may have been replaced by others.
    std::uint64_t historyRevision() const { return historyRevision_; }
    const std::optional<StateFolder>& stateFolder() const { return stateFolder_; }
    /// The file in which this run's recording is growing, if any.
    std::optional<std::filesystem::path> recordingFile() const { return recordings_.file(); }

    /// What the player does. It reaches the game at the next `play` or `step`, and nothing is lost.
    void input(input::Action action) { input_.add(std::move(action)); }
    /// Takes back what has not reached the game yet. What is still held stays held.
    void discardPendingInput();

    /// Runs to the tick at or after device time `until`. Unless there is input, there is no need
    /// to call it again before `state().quietUntil`. `grace` is the Request's, for live play.
    Played play(Micros until, bool wantShades = false, Micros grace = 0us);
    /// Runs to the end of the frame in progress, if it has begun. Call it to pause.
    void finishFrame();
    /// Runs one frame, with whatever is held.
    Played step();
    /// Shows that frame, or the nearest that there is. False if the user gave up on the way.
    bool seek(FrameNumber frame);
    /// Plays all of the file, and stands at the last frame from which play can go on. False if the
    /// user gave up on the way.
    bool resume();
    /// Gives a game that has been played its chance to save, by a press of Home. That is not
    /// recorded, so the run can be resumed as it stood. Nothing may follow.
    void leave();

    /// A rebuilt game is still the same run, and a loaded save is another.
    enum class Succession { sameRun, loadedRun };
    /// Goes over to another timeline, where it stands.
    void adopt(std::unique_ptr<Timeline> timeline, Succession succession);

    /// A future that play in the debugger has turned away from.
    struct Branch {
        Recording history;
        FrameNumber leftAt = 0; ///< The frame that was on show.
    };
    static constexpr std::size_t branchLimit = 16;
    /// The latest last.
    const std::vector<Branch>& branches() const { return branches_; }
    /// Goes back to where that branch was left. The present history becomes a branch in its turn.
    void returnTo(std::size_t branch);

    const Breakpoints& breakpoints() const { return breakpoints_; }
    void setBreakpoints(const Breakpoints& breakpoints) { breakpoints_ = breakpoints; }
    /// While on, `timeline().inspection()` describes the frame on show whenever play is paused.
    void setInspecting(bool on);

    void notify(std::string notice) { notices_.push_back(std::move(notice)); }
    NoticeList takeNotices();

private:
    bool isPlayingBack() const;
    bool isRetracing() const;
    void keepBranch();
    void applyInput(bool followsHistory);
    void goLive();
    bool syncDatabases();
    /// Frames that are only passed through make no sound, and no notice of their warnings.
    enum class Manner { performed, passedThrough };
    Played run(const Request& limits, Manner manner);
    void decideIfLive(Request& request) const;
    void passOn(Reply& reply, bool live, Manner manner);
    std::optional<std::string> catchUp();

    std::shared_ptr<Saver> saver_;
    std::optional<StateFolder> stateFolder_;
    NoticeList notices_;
    std::unique_ptr<Timeline> timeline_;
    RunRecordings recordings_;
    PlayerInput input_;
    Breakpoints breakpoints_;
    std::vector<Branch> branches_;
    Mode mode_ = Mode::live;
    /// The device time from which the latest live play has counted. None if there has been none.
    std::optional<Micros> liveSince_;
    std::uint64_t revision_ = 0;
    std::uint64_t historyRevision_ = 0;
};

} // namespace palmkvm
