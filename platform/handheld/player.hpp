#pragma once

#include "handheld/lcd.hpp"
#include "handheld/pacer.hpp"
#include "replay/session/session.hpp"
#include "replay/storage/file_watch.hpp"

namespace palmkvm {

/// Plays a Session against the host's clock and keeps its LCD up to date: running, paused, slowed,
/// hurried or rewinding. It reads no clock and knows no window; it is told the time.
class Player {
public:
    /// How the window wants play to go just now.
    struct Mode {
        int speed = 100; ///< Percent.
        bool rewinding = false;
        /// Stands still, as for a hidden window, without being paused.
        bool suspended = false;
        bool slowPanel = false;
        Micros refreshPeriod = 16'667us;
        /// How far the game may run ahead to finish a frame, where each wake of the host is dear.
        Micros lead{};
        bool operator==(const Mode&) const = default;
    };

    Player(const ProgramPtr& game, SessionOptions options, ProgressCallback onProgress = {});

    /// From now on, the game is reloaded whenever it is rebuilt.
    void watchFiles() { watch_.emplace(session_.timeline().program()->files()); }

    Session& session() { return session_; }
    const Session& session() const { return session_; }
    const Lcd& lcd() const { return lcd_; }
    /// The pixels on show, before any look.
    const Surface& screen() const;
    bool paused() const { return paused_; }
    /// Why it has paused by itself; empty if it has not.
    const std::string& stopReason() const { return stopReason_; }

    /// Catches up with `now`, and then goes on in `mode`.
    void update(HostTime now, const Mode& mode);
    /// When `update` next has something to do.
    std::optional<HostTime> due() const;
    std::vector<Tone> takeTones() { return std::exchange(tones_, {}); }

    /// Call `update` first, so that it is stamped with the present.
    void input(input::Action action);
    void setPaused(bool paused);
    /// Pauses a running game, and advances a paused one by a frame.
    void step();
    void stepBack();
    /// Pauses at that frame.
    void seek(FrameNumber frame);
    /// Pauses at the last frame before this at which a breakpoint holds.
    void runBack();
    void returnToBranch(std::size_t branch);
    /// Pauses at the end of the history, until the player does something.
    void resume();
    /// The slot that quick saves and loads use.
    int slot() const { return slot_; }
    void setSlot(int slot) { slot_ = slot; }
    void quickSave();
    void quickLoad();

private:
    bool moving() const { return !mode_.suspended && (mode_.rewinding || !paused_); }
    bool averaging() const;
    /// When the game may next have something to show or to sound.
    HostTime nextNews() const;
    void playTo(Micros target, HostTime now);
    void rewindBy(Micros span);
    void take(Played& played);
    /// After any jump in time.
    void arrive();

    Session session_;
    std::optional<FileWatch> watch_;
    Lcd lcd_;
    Pacer pacer_;
    Mode mode_;
    int slot_ = 0;
    bool paused_ = false;
    bool awaitingPlayer_ = false;
    std::string stopReason_;
    std::vector<Tone> tones_;

    /// Unset while the pacer must start afresh.
    std::optional<HostTime> updated_;
    HostTime lastActivity_;
    /// When an event alone, with no thread's sleep at an end, was last seen or heard.
    HostTime lastAnswer_;
    bool inputWaiting_ = false;
    Micros paced_{};
    Micros rewoundTo_{};
};

} // namespace palmkvm
