#pragma once

#include "debugger/pixel_trace.hpp"
#include "replay/session/session.hpp"

namespace palmkvm {

/// A watched variable, and its values in the frames around the one on show.
struct WatchPlot {
    static constexpr FrameNumber span = 240;

    Watch watch;
    FrameNumber begin = 0, end = 0;
    std::vector<Sample> samples;
};

/// What the user has picked, and what has been found out about it: a drawing call of the frame on
/// show, a pixel, a moment whose stack and variables are in view, and variables to watch.
class Selection {
public:
    /// To be called before each use. Drops what belongs to another frame.
    void follow(const Session& session);
    /// Whether something has been picked that `answer` has yet to look into.
    bool isDue(const Session& session) const;
    /// Replays as much of the run as it takes. Play must be paused.
    void answer(const Session& session);

    /// Its index among the frame's calls.
    std::optional<int> call() const { return call_; }
    void selectCall(std::optional<int> index);
    /// From no call, forwards goes to the first and backwards to the last. Past either end is none.
    void moveCall(const Inspection& inspection, int by);
    /// A window just after the selected call, or with none, at the frame's end.
    Surface window(const Inspection& inspection, WindowId id) const {
        return inspection.windowAfter(id, call_ ? *call_ + 1 : inspection.calls.size());
    }
    /// Looks at a moment. If it is a call of the frame on show, that is selected.
    void selectMoment(const Session& session, Moment moment);
    /// Looks at the frame's first call or write that has a breakpoint, if any has.
    void selectHit(const Session& session);

    const std::optional<PixelQuery>& pixel() const { return pixel_; }
    /// As it is on show. The moment that is its origin will be looked at.
    void selectPixel(WindowId window, Point at);
    void selectPixel(const BitmapState& bitmap, Point at);
    /// It stays while the user moves in time. Empty if it is not yet known.
    const std::vector<PixelHop>& trace() const { return trace_; }

    /// What `snapshot` is to be of. It may be changed freely.
    SnapshotQuery query;
    /// The last one taken, which stays until the next is.
    const std::optional<Snapshot>& snapshot() const { return snapshot_; }

    const std::vector<WatchPlot>& watches() const { return watches_; }
    /// How one of the snapshot's variables is to be found in other frames.
    Watch watchOf(const VariablePath& path) const;
    /// Starts or stops watching one of the snapshot's variables.
    void toggleWatch(const VariablePath& path);
    bool isWatched(const VariablePath& path) const;
    void dropWatch(std::size_t index);

private:
    void lookAt(Moment moment);
    bool isStale(const WatchPlot& plot) const { return frame_ < plot.begin || frame_ >= plot.end; }

    std::optional<std::uint64_t> revision_;
    std::uint64_t historyRevision_ = 0;
    FrameNumber frame_ = -1;
    std::optional<int> call_;
    std::optional<PixelQuery> pixel_;
    bool traceIsDue_ = false;
    std::vector<PixelHop> trace_;
    std::optional<SnapshotQuery> answered_;
    std::optional<Snapshot> snapshot_;
    std::vector<WatchPlot> watches_;
};

} // namespace palmkvm
