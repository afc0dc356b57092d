#include "web/shell/worker_runner.hpp"

#include <fmt/format.h>

namespace palmkvm::web {
namespace {

/// A request ends with the first frame past a few milliseconds, so a reply that takes this long is
/// not coming. It is counted in short waits, so that a phone's sleep does not look like a hang.
constexpr Millis hangsAfter = 3s;
constexpr Millis shortWait = 100ms;

} // namespace

LoadedProgram WorkerProgram::load(const Start& /*start*/) const {
    throw std::runtime_error("only a worker can run it");
}

WorkerRunner::WorkerRunner(const Program& program, Start start) : run_(val::undefined()) {
    start.repeat = start.repeat.value_or(program.manifest().repeat);
    run_ = script().call<val>("startRun", dynamic_cast<const WorkerProgram&>(program).module(),
                              viewOf(program.image()), viewOf(encode(start)));
}

WorkerRunner::~WorkerRunner() {
    run_.call<void>("end");
}

std::optional<Reply> WorkerRunner::run(const Request& request, const KeepWaiting& keepWaiting) {
    requestEnd_ = request.untilTime;
    run_.call<void>("send", viewOf(encode(request)));
    for (Millis waited{}; waited < hangsAfter;
         waited += run_["loaded"].as<bool>() ? shortWait : 0ms) {
        if (std::optional<Reply> reply = receive(shortWait)) {
            return reply;
        }
        if (keepWaiting && !keepWaiting()) {
            return std::nullopt;
        }
    }
    return fail(
        Failure::Kind::hang,
        fmt::format("the game hangs in or after frame {}: it has looped for {} s with no API call",
                    state_.framesEnded, hangsAfter / 1s));
}

std::optional<Reply> WorkerRunner::interrupt() {
    std::optional<Reply> reply = receive(3 * shortWait);
    return reply ? std::move(reply)
                 : fail(Failure::Kind::hang, "the game was left while it was busy");
}

std::optional<Reply> WorkerRunner::receive(Millis patience) {
    const val answer = run_.call<val>("receive", static_cast<int>(patience.count())).await();
    if (answer.isUndefined()) {
        return std::nullopt;
    }
    if (answer.isString()) {
        return fail(Failure::Kind::crash, answer.as<std::string>());
    }
    auto reply = decode<Reply>(copyOf<std::string>(answer));
    state_ = reply.state;
    return reply;
}

Reply WorkerRunner::fail(Failure::Kind kind, std::string message) {
    return {.state = state_,
            .failure = Failure{kind, state_.framesEnded, requestEnd_, std::move(message)}};
}

} // namespace palmkvm::web
