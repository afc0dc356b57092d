#pragma once

#include "device/machine.hpp"
#include "replay/run/program.hpp"

namespace palmkvm {

/// Why a run cannot go on.
struct Failure {
    enum class Kind : std::uint8_t { crash, hang, unloadable };
    Kind kind = Kind::crash;
    FrameNumber frame = 0; ///< The one that never ended.
    Micros time{};
    std::string message;

    /// A recording that ends here runs into the failure.
    Micros endOfRecording() const { return tickAfter(time); }
};

/// A program running on a Machine in this very process, watched for crashes and hangs. A process
/// makes one Run, and leaves by `leaveProcess`: the game is never unwound or unloaded.
class Run {
public:
    Run(ProgramPtr program, const Start& start, const Raster& raster = rasterVariants().front());

    /// As Machine::run, but also null from the moment that the game fails.
    const Frame* advance(Micros limit = never);
    const std::optional<Failure>& failure() const { return failure_; }
    bool isOver() const { return failure_ || machine_.ending(); }
    Machine& machine() { return machine_; }
    /// Null until the program is loaded.
    Introspector* introspector() const {
        return loaded_.introspector ? &loaded_.introspector() : nullptr;
    }
    std::vector<MethodReached> methods() const {
        return loaded_.methods ? loaded_.methods() : std::vector<MethodReached>();
    }

private:
    void loadAndEnter(const Start& start);

    ProgramPtr program_;
    LoadedProgram loaded_;
    Machine machine_;
    std::optional<Failure> failure_;
};

/// How the message for a failure begins, for a game that has done `what` in the running thread. It
/// is written into `room`, since the game may have been stopped inside malloc.
std::string_view describePlace(const Machine& machine, std::string_view what, std::span<char> room);

/// What the game prints goes to standard output, and the rest to standard error.
void print(const LogLine& line);
/// A line of palmkvm's own, on standard error.
void tell(std::string_view message);

/// Flushes the standard streams and exits, running no destructor of the game's.
[[noreturn]] void leaveProcess(int status);

} // namespace palmkvm
