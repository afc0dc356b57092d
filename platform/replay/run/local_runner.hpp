#pragma once

#include "replay/inspection/breakpoint_watch.hpp"
#include "replay/inspection/frame_log.hpp"
#include "replay/inspection/observers.hpp"
#include "replay/inspection/pixel_probe.hpp"
#include "replay/inspection/transcript.hpp"
#include "replay/inspection/variable_probes.hpp"
#include "replay/run/runner.hpp"

namespace palmkvm {

/// Carries out requests on a Run in this very process, under whichever observers they call for. As
/// with a Run, there is one a process, and it is never destroyed.
class LocalRunner final : public Runner {
public:
    /// For a client in the same process, which can see more than replies hold.
    struct Hooks {
        std::vector<Observer*> observers;
        /// Called with each frame and its screen. Returns false to end the request there.
        std::function<bool(const Frame&, const Surface&)> frameEnded;
    };

    LocalRunner(ProgramPtr program, const Start& start, Hooks hooks = {},
                const Raster& raster = rasterVariants().front());

    const RunState& state() const override { return state_; }
    std::optional<Reply> run(const Request& request, const KeepWaiting& keepWaiting = {}) override;

private:
    void prepare(const Request& request);
    void prepareInspection(const Request& request);
    void runFrames(const Request& request, Reply& reply);
    void attachObservers();
    bool endFrame(Frame frame, const Request& request, Reply& reply);
    void inspectFrameEnd(const Frame& frame, Reply& reply);
    void collect(const Request& request, Reply& reply);
    void collectInspection(const Request& request, Reply& reply);

    Run run_;
    Machine& machine_;
    Subject subject_{machine_, [this] { return run_.introspector(); }};
    Hooks hooks_;
    RunState state_;
    bool wasLive_ = true;
    Observers observers_;
    BreakpointWatch breakpoints_{subject_};
    std::optional<FrameLog> log_;
    std::optional<Exposure> exposure_;
    std::optional<PixelProbe> probe_;
    std::optional<SnapshotProbe> snapshot_;
    std::optional<WatchProbe> watch_;
    std::optional<Transcript> transcript_;
};

} // namespace palmkvm
