#include "replay/run/run.hpp"

#include "replay/run/watchdog.hpp"

#include <fmt/format.h>

namespace palmkvm {

Run::Run(ProgramPtr program, const Start& start, const Raster& raster)
    : program_(std::move(program)), machine_(
                                        start, start.repeat.value_or(program_->manifest().repeat),
                                        [this, start] { loadAndEnter(start); }, raster) {
    watchdog::start();
}

/// Loading is part of the main thread, since static initialisers may call the API.
void Run::loadAndEnter(const Start& start) {
    try {
        loaded_ = program_->load(start);
    } catch (const std::runtime_error& error) {
        failure_ = {Failure::Kind::unloadable, 0, {}, error.what()};
        machine_.exit();
    }
    machine_.setLineFinder(loaded_.callerLine);
    loaded_.main();
}

const Frame* Run::advance(Micros limit) {
    if (failure_) {
        return nullptr;
    }
    const Frame* frame = watchdog::run(machine_, limit, failure_);
    return failure_ ? nullptr : frame;
}

std::string_view describePlace(const Machine& machine, std::string_view what,
                               std::span<char> room) {
    const FrameNumber frame = machine.frame().number;
    const std::string& thread = machine.runningThread()->name;
    const SourceLine call = machine.lastCall();
    char* const end = room.data() + room.size();
    char* at = fmt::format_to_n(room.data(), room.size(),
                                "the game {} in frame {}, in thread \"{}\", ", what, frame, thread)
                   .out;
    at = call.file != nullptr
             ? fmt::format_to_n(at, end - at, "after its last call at {}:{}: ", call.fileName(),
                                call.line)
                   .out
             : fmt::format_to_n(at, end - at, "before any API call: ").out;
    return {room.data(), static_cast<std::size_t>(at - room.data())};
}

void print(const LogLine& line) {
    std::fwrite(line.text.data(), 1, line.text.size(),
                line.kind == LogLine::Kind::printed ? stdout : stderr);
}

void tell(std::string_view message) {
    std::fflush(stdout);
    fmt::print(stderr, "palmkvm: {}\n", message);
}

void leaveProcess(int status) {
    std::fflush(nullptr);
    std::_Exit(status);
}

} // namespace palmkvm
