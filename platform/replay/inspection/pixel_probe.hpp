#pragma once

#include "device/machine.hpp"
#include "replay/inspection/inspection.hpp"

namespace palmkvm {

/// Notes the calls that touch one pixel, keeping those from the last one that set it.
class PixelProbe final : public Observer {
public:
    PixelProbe(const Machine& machine, PixelQuery query);

    void drew(const DrawCall& call) override;
    std::vector<PixelTouch> touches() const { return {touches_.begin(), touches_.end()}; }

private:
    enum class Effect { none, changes, sets };
    Effect effectOf(const DrawCall& call) const;
    bool pixel() const { return machine_.display().window(query_.window).pixel(query_.at); }

    const Machine& machine_;
    PixelQuery query_;
    bool black_;
    FrameNumber frame_ = -1;
    int nextIndex_ = 0;
    std::deque<PixelTouch> touches_;
};

} // namespace palmkvm
