#include "debugger/selection.hpp"

namespace palmkvm {

void Selection::follow(const Session& session) {
    if (std::exchange(revision_, session.revision()) != session.revision()) {
        call_.reset();
        history_.reset();
        historyIsDue_ = pixel_.has_value();
    }
}

void Selection::findHistory(const Session& session) {
    follow(session);
    if (std::exchange(historyIsDue_, false) && session.frame() != nullptr) {
        pixel_->frame = session.frameNumber();
        pixel_->calls = call_ ? *call_ + 1 : INT32_MAX;
        history_ = session.timeline().pixelHistory(*pixel_);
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

void Selection::selectTouch(const Session& session, const PixelTouch& touch) {
    revision_ = session.revision();
    call_ = session.frameNumber() == touch.frame ? std::optional(touch.index) : std::nullopt;
}

} // namespace palmkvm
