#pragma once

// All that passes between the window and a run's process: input in, frames out.

#include "device/storage.hpp"
#include "replay/exposure.hpp"
#include "replay/inspection.hpp"
#include "replay/run.hpp"

namespace palmkvm {

/// The first message to a new process.
struct Setup {
    Start start;
    KeyRepeat repeat;
};

/// Runs the game to the first of its limits, a breakpoint, its end or its failure.
struct Request {
    static constexpr FrameNumber noFrame = INT32_MAX;
    /// One call can carry the clock past `untilTime`, but never by this much.
    static constexpr Micros overshoot = 1s;

    /// All that is not yet delivered, through `untilTime` and the overshoot. The process forgets
    /// what it does not reach, so that a copy of it can be given another future.
    std::vector<InputEvent> input;
    Micros untilTime = never;
    FrameNumber untilFrames = noFrame; ///< A count of ended frames.
    /// Host time after which it stops at the next end of a frame.
    Micros hostBudget = never;
    Breakpoints breakpoints;
    FrameNumber inspectFrom = noFrame;
    std::optional<PixelQuery> pixel;
    bool sound = false;
    bool exposure = false;
    /// Whether what the game stores and beams is news, rather than history run again.
    bool live = false;
    bool listDatabases = false;
};

/// Where a run stands.
struct RunState {
    FrameNumber framesEnded = 0;
    Micros now{};
    Micros frameStart{}; ///< Of the frame in progress.
    Micros quietUntil{};
    Millis earliestInput{};
    std::size_t linesLogged = 0;
    std::optional<Ending> ending;
    bool wantsSystemKeys = false;
    Surface frameScreen; ///< As the last frame left it.
    Surface screen;      ///< At this moment, perhaps half drawn.
};

struct Reply {
    RunState state;
    std::vector<Frame> frames;
    Output output;
    std::vector<StoredDatabase> databasesAtStart; ///< For `listDatabases`.
    std::vector<StoredDatabase> changedDatabases;
    Shades shades;                        ///< Since the last request that reached its time.
    std::optional<Inspection> inspection; ///< Of the last of `frames`.
    std::vector<PixelTouch> pixelTouches;
    std::optional<std::string> breakpoint;
    std::optional<Failure> failure;
    Micros hostTime{};
};

/// Defined for Setup, Request and Reply. Both ends are always the same build.
template <class Message>
std::string encode(const Message& message);
template <class Message>
Message decode(const std::string& bytes);

} // namespace palmkvm
