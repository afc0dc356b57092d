#include "replay/run.hpp"

#include "files/paths.hpp"
#include "replay/watchdog.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

namespace palmkvm {

Run::Run(const std::filesystem::path& module, const Start& start, KeyRepeat repeat,
         const Raster& raster)
    : machine_(
          start, repeat, [this, module] { loadAndEnter(module); }, raster) {
    watchdog::start();
}

/// Loading is part of the main thread, since static initialisers may call the API.
void Run::loadAndEnter(const std::filesystem::path& module) {
    // With our API loaded first, a module gets it wherever the one that it was built with lay.
    void* const api = dlopen((homeFolder() / PALMKVM_API_LIBRARY).c_str(), RTLD_NOW | RTLD_GLOBAL);
    watchdog::setLoading(true);
    void* const game = api != nullptr ? dlopen(module.c_str(), RTLD_NOW) : nullptr;
    watchdog::setLoading(false);
    void* const entry = game != nullptr ? dlsym(game, "kvm_main") : nullptr;
    if (entry == nullptr) {
        const std::string cause = game != nullptr ? "it defines no kvm_main()" : dlerror();
        failure_ = {Failure::Kind::unloadable, 0, {}, "the module cannot be loaded: " + cause};
        machine_.exit();
    }
    reinterpret_cast<void (*)()>(entry)();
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
