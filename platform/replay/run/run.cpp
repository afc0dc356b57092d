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
    // The jump skips only the frame of Machine::run, which owns nothing.
    if (sigsetjmp(watchdog::escape, 0) != 0) {
        failure_ = {watchdog::sawHang() ? Failure::Kind::hang : Failure::Kind::crash,
                    machine_.frame().number, machine_.now(), std::string(watchdog::report())};
        return nullptr;
    }
    const Frame* frame = machine_.run(limit);
    return failure_ ? nullptr : frame;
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
