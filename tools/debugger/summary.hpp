#pragma once

#include "device/frame.hpp"
#include "device/observer.hpp"

#include <string>
#include <vector>

namespace palmkvm {

/// A whole run in a few lines: what its frames cost, and what it asks of the device.
class Summary final : public Observer {
public:
    void drew(const DrawCall& call) override;
    void add(const Frame& frame);
    std::string text(std::string_view game, std::string_view device) const;

private:
    std::vector<Frame> drawn_; ///< Frames with no drawing would only water the figures down.
    FrameNumber frames_ = 0;
    Micros end_{};
    int peakHeap_ = 0;
    int exceptions_ = 0;
    std::array<std::int64_t, static_cast<std::size_t>(DrawFunction::resetDrawRegion) + 1> calls_{};
    std::optional<std::string> firstOrAndCopy_;
};

} // namespace palmkvm
