#pragma once

#include "replay/session/session.hpp"

namespace palmkvm {

/// What the user has picked in the frame on show: a drawing call, and a pixel to ask about.
class Selection {
public:
    /// To be called before each use. Drops a call, and a pixel's history, that belong to another
    /// frame.
    void follow(const Session& session);
    /// Whether a pixel has been picked, and `findHistory` has yet to be called for it in this
    /// frame.
    bool historyIsDue() const { return historyIsDue_; }
    /// Replays as much of the run as it takes.
    void findHistory(const Session& session);

    /// Its index among the frame's calls.
    std::optional<int> call() const { return call_; }
    void selectCall(std::optional<int> index) { call_ = index; }
    /// From no call, forwards goes to the first and backwards to the last. Past either end is none.
    void moveCall(const Inspection& inspection, int by);
    /// A window just after the selected call, or with none, at the frame's end.
    Surface window(const Inspection& inspection, WindowId id) const {
        return inspection.windowAfter(id, call_ ? *call_ + 1 : inspection.calls.size());
    }

    const std::optional<PixelQuery>& pixel() const { return pixel_; }
    void selectPixel(WindowId window, Point at);
    /// Oldest first. Empty if no call has touched the pixel, and nothing if not yet known.
    const std::optional<std::vector<PixelTouch>>& pixelHistory() const { return history_; }
    /// After a seek to the frame of one of the history's calls, selects that call and keeps the
    /// history as it is.
    void selectTouch(const Session& session, const PixelTouch& touch);

private:
    std::uint64_t revision_ = 0;
    std::optional<int> call_;
    std::optional<PixelQuery> pixel_;
    std::optional<std::vector<PixelTouch>> history_;
    bool historyIsDue_ = false;
};

} // namespace palmkvm
