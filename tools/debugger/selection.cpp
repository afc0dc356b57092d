#include "debugger/selection.hpp"

namespace palmkvm {

void Selection::follow(Session& session, bool paused) {
    if (std::exchange(revision_, session.revision()) != session.revision()) {
        call_.reset();
        history_.reset();
        historyIsDue_ = pixel_.has_value();
    }
    if (historyIsDue_ && paused && session.frame() != nullptr) {
        historyIsDue_ = false;
        pixel_->frame = session.frameNumber();
        pixel_->calls = call_ ? *call_ + 1 : INT32_MAX;
        history_ = session.pixelHistory(*pixel_);
    }
}

void Selection::moveCall(const Inspection& inspection, int by) {
    const auto count = static_cast<int>(inspection.calls.size());
    const int index = call_.value_or(by > 0 ? -1 : count) + by;
    call_ = index >= 0 && index < count ? std::optional(index) : std::nullopt;
}

void Selection::selectPixel(WindowId window, Point at) {
    pixel_ = {.window = window, .at = at};
    historyIsDue_ = true;
}

void Selection::goTo(Session& session, const PixelTouch& touch) {
    session.seek(touch.frame);
    revision_ = session.revision();
    call_ = session.frameNumber() == touch.frame ? std::optional(touch.index) : std::nullopt;
}

} // namespace palmkvm
