#pragma once

#include "replay/file_watch.hpp"
#include "replay/hands.hpp"
#include "replay/journal.hpp"
#include "replay/saver.hpp"
#include "replay/timeline.hpp"

#include <list>

namespace palmkvm {

struct SessionOptions {
    /// The start, and any input to play. With a saver, a start that is not a recording's gets
    /// its folder's databases.
    Recording history;
    /// Keeps databases and beams. With none, nothing is read or written.
    std::shared_ptr<Saver> saver;
    /// Where each run's recording grows by itself and quick saves go. With none, there are neither.
    std::optional<std::filesystem::path> stateFolder;
    /// One more file for the recording.
    std::optional<std::filesystem::path> recordTo;
    /// Reload the module when its file changes.
    bool watch = false;
};

/// What a stretch of play gave.
struct Played {
    std::vector<Tone> tones;
    /// Over the stretch, if asked for. Empty if no pixel changed: see `state().screen` then.
    Shades shades;
    /// Play has stopped early and should pause, for this reason: a breakpoint, a failure, or a
    /// recording that no longer matches.
    std::optional<std::string> stop;
};

/// One game being played: its timeline, the player's input, and all that goes to disk. The window
/// and the debugger both work through this. It has no clock of its own: it runs when told to.
///
/// Looking back (`seek`, and `step` with nothing pressed) keeps the future. Playing on from the
/// past drops it, except that input from a file plays on until the player touches something.
class Session {
public:
    /// Throws std::runtime_error for a recording of another game, or a `recordTo` that cannot be
    /// written. Nothing has run yet.
    Session(Module module, SessionOptions options, Patience patience = {});
    /// Saves all that is due.
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    const Timeline& timeline() const { return *timeline_; }
    const Manifest& manifest() const { return timeline_->module().manifest(); }
    /// Show `frameScreen`, unless the last frame was `cutShort`. Time is `now`; `ending` is set
    /// once the program has ended.
    const RunState& state() const { return timeline_->state(); }
    /// The frame on show, which is the last to have ended. Null before the first.
    const Frame* frame() const;
    FrameNumber frameNumber() const { return state().framesEnded - 1; }
    /// The frames that history holds, run yet or not.
    FrameNumber frameCount() const;
    /// Set while the run stands at its crash or hang. One can seek back from there.
    const Failure* failure() const;

    /// What the player does. It reaches the game at the next `play` or `step`, and nothing is lost.
    void input(input::Action action) { hands_.act(std::move(action)); }

    /// Takes back what has not reached the game yet. What is still held stays held.
    void forgetUntoldInput() { hands_.lostTouch(); }

    /// Runs to the tick at or after device time `until`. Unless there is input, there is no need
    /// to call it again before `state().quietUntil`.
    Played play(Micros until, bool wantShades = false);
    /// Runs to the end of the frame in progress, if it has begun. Call it to pause.
    void finishFrame();
    /// Runs one frame, with whatever is held.
    Played step();
    /// Shows that frame, or the nearest that there is. False if the user gave up on the way.
    bool seek(FrameNumber frame);
    /// Goes to the last frame of history from which play can go on.
    bool resume();

    /// Both say how it went in a notice.
    void quickSave();
    void quickLoad();
    /// Takes up the module's file anew and replays to the same frame. If that fails, the old build
    /// runs on. Either way there is a notice.
    bool reload();
    /// The file in which this run's recording is growing, if any.
    std::optional<std::filesystem::path> recordingFile() const;

    void setBreakpoints(const Breakpoints& breakpoints) { breakpoints_ = breakpoints; }
    /// While on, `timeline().inspection()` describes the frame on show.
    void setInspecting(bool on);
    std::optional<std::vector<PixelTouch>> pixelHistory(const PixelQuery& query);

    /// Call it often, paused or not, and at the latest after `housekeepingDue`: it writes what is
    /// due to disk and looks for a rebuilt module. True if the screen may have changed.
    bool housekeep();
    /// Host time. Empty if there is nothing to wait for.
    std::optional<Millis> housekeepingDue() const;
    /// Writes at once what is still to be written, so that a failure can be shown.
    void flush();
    /// What the user should be told.
    std::vector<std::string> takeNotices();
    /// Goes up whenever the frame on show, or history, may have changed.
    std::uint64_t revision() const { return revision_; }

private:
    enum class Pace { playing, stepping };
    void applyInput(Pace pace);
    /// Frames that are only passed through make no sound, and no notice of their warnings.
    enum class Manner { performed, passedThrough };
    Played run(const Request& limits, Manner manner);
    void noteWarnings(std::span<const LogLine> log);
    void passOn(const Request& request, Reply& reply);
    void leaveThePresent();
    std::optional<std::string> backOutOfDivergence();

    /// A reloaded game is still the same run, and a loaded save is another.
    enum class Files { same, fresh };
    void adopt(std::unique_ptr<Timeline> timeline, Files files);
    void startOwnJournal();
    void startJournal(const std::function<std::filesystem::path()>& path);
    void updateJournals();

    Patience patience_;
    std::optional<std::filesystem::path> recordTo_;
    std::optional<StateFolder> stateFolder_;
    std::optional<std::filesystem::path> ownFile_;
    std::shared_ptr<Saver> saver_;
    std::optional<FileWatch> watch_;
    std::unique_ptr<Timeline> timeline_;
    std::list<Journal> journals_;
    Hands hands_;
    Breakpoints breakpoints_;
    std::vector<std::string> notices_;
    /// Frames before this one have been played before, so running them stores nothing.
    FrameNumber liveFrom_ = 0;
    bool live_ = false;
    bool followingFile_ = false;
    std::uint64_t revision_ = 0;
};

} // namespace palmkvm
