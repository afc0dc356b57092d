#pragma once

// All that passes between a Runner and its client: input in, frames out.

#include "device/storage.hpp"
#include "replay/inspection/exposure.hpp"
#include "replay/inspection/inspection.hpp"
#include "replay/inspection/snapshot.hpp"
#include "replay/run/host_clock.hpp"
#include "replay/run/run.hpp"

namespace palmkvm {

/// A page has no debugger. Its runners take no breakpoints and answer no questions, and so need not
/// carry the code for them.
#ifdef __EMSCRIPTEN__
constexpr bool canInspect = false;
#else
constexpr bool canInspect = true;
#endif

/// `input` is in order of time.
inline auto firstEventFrom(const std::vector<InputEvent>& input, Micros time) {
    return std::partition_point(input.begin(), input.end(),
                                [time](const InputEvent& event) { return event.time < time; });
}

/// Where a run stands.
struct RunState {
    FrameNumber framesEnded = 0;
    Micros now{};
    Micros frameStart{}; ///< Of the frame in progress.
    Micros quietUntil{};
    Micros asleepUntil{};
    Millis earliestInput{};
    std::size_t linesLogged = 0;
    std::optional<Ending> ending;
    bool wantsSystemKeys = false;
    bool expectsText = false;
    Surface frameScreen; ///< As the last frame left it.
    Surface screen;      ///< At this moment, perhaps half drawn.

    bool isBetweenFrames() const { return now == frameStart; }
};

/// Runs the game to the first of its limits, a breakpoint, its end or its failure.
struct Request {
    static constexpr FrameNumber noFrame = INT32_MAX;
    /// One call can carry the clock past `untilTime`, but never by this much.
    static constexpr Micros overshoot = 1s;
    /// The device time that one request should cover at most, which bounds its input.
    static constexpr Micros longest = 5min;

    /// All that is not yet delivered, through `untilTime` and the overshoot. The runner forgets
    /// what it does not reach, so that a copy of it can be given another future.
    std::vector<InputEvent> input;
    Micros untilTime = never;
    /// How far past `untilTime` it may go, in whole ticks, to finish a frame that is being worked
    /// on.
    Micros grace{};
    FrameNumber untilFrames = noFrame; ///< A count of ended frames.
    /// Host time after which it stops at the next end of a frame.
    Micros hostBudget = never;
    Breakpoints breakpoints;
    FrameNumber inspectFrom = noFrame;
    std::optional<PixelQuery> pixel;
    std::optional<SnapshotQuery> snapshot;
    std::optional<Watch> watch;
    Sampling sampling = Sampling::everyFrame;
    /// An effect to describe in full, by its number. It counts those of all requests that have
    /// asked for one, or to `transcribe`.
    std::optional<std::size_t> wantedEffect;
    bool hashes = true;
    /// Asks for the effects, and the methods reached so far.
    bool transcribe = false;
    bool sound = false;
    bool exposure = false;
    /// Whether what the game stores and beams is news, rather than history run again.
    bool live = false;
    bool listDatabases = false;

    /// Shortens it to `longest`, and fills `input` from the whole run's.
    void takeInputFrom(const std::vector<InputEvent>& all, const RunState& state) {
        untilTime = std::min(untilTime, state.now + longest);
        input.assign(firstEventFrom(all, state.earliestInput),
                     firstEventFrom(all, untilTime + overshoot));
    }
};

struct Reply {
    RunState state;
    std::vector<Frame> frames;
    Output output;
    std::vector<std::string> databasesUsed; ///< For the first time.
    DatabaseHashes databases;               ///< For `listDatabases`, in a live request.
    std::vector<StoredDatabase> changedDatabases;
    Shades shades;                        ///< Since the last request that reached its time.
    std::optional<Inspection> inspection; ///< Of the last of `frames`.
    std::vector<PixelTouch> pixelTouches;
    std::optional<Snapshot> snapshot;
    std::vector<Sample> samples;
    std::vector<Effect> effects;
    std::optional<EffectDetail> effectDetail;
    std::vector<MethodReached> methods;
    std::optional<std::string> breakpoint;
    std::optional<Failure> failure;
    Micros hostTime{};
};

/// Defined for Start, Request and Reply. Both ends are always the same build.
template <class Message>
std::string encode(const Message& message);
template <class Message>
Message decode(const std::string& bytes);

} // namespace palmkvm
