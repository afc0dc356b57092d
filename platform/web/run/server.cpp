// The worker's end of a WorkerRunner. page/worker.ts leaves messages in its Port, and
// calls one of the functions at the end of this file.

#include "web/run/server.hpp"

#include "replay/run/local_runner.hpp"
#include "replay/run/watchdog.hpp"

#include <emscripten.h>

/// Runs every static initialiser in the module. The linker writes it.
extern "C" void __wasm_call_ctors();

// clang-format off
EM_JS(std::size_t, sizeOfMessage, (), { return Module.script.inbox[0].length; });
EM_JS(void, takeMessage, (char* to), { HEAPU8.set(Module.script.inbox.shift(), to); });
EM_JS(void, sendReply, (const char* from, std::size_t size), {
    Module.script.reply(HEAPU8.slice(from, from + size));
});
// clang-format on

namespace palmkvm::web {
namespace {

class LinkedProgram final : public Program {
public:
    explicit LinkedProgram(Bytes image) : Program({}, {}), image_(std::move(image)) {}

    Bytes image() const override { return image_; }
    std::string_view imageEnding() const override { return {}; }
    ProgramPtr readAgain() const override { return std::make_shared<LinkedProgram>(image_); }

    /// A game's static initialisers may call the API, so they must run here, on the device's main
    /// thread. defer_initialisers.js has held them back, and ours with them: hence no code that
    /// runs before this has any.
    LoadedProgram load(const Start& start) const override {
        __wasm_call_ctors();
        return loadLinkedProgram(image_, start);
    }

private:
    Bytes image_;
};

struct Server {
    Server(Bytes image, const Start& start)
        : runner(std::make_shared<LinkedProgram>(std::move(image)), start,
                 {.frameEnded = [this](const Frame& frame, const Surface&) {
                     frames.push_back(frame);
                     return true;
                 }}) {}

    LocalRunner runner;
    Request request;
    std::vector<Frame> frames; ///< Those of the request, which outlast a crash.
    std::optional<std::string> crash;
};

Server* server = nullptr; // never destroyed, as a LocalRunner must not be

std::string nextMessage() {
    std::string message(sizeOfMessage(), '\0');
    takeMessage(message.data());
    return message;
}

void answer() {
    Reply reply = *server->runner.run(server->request);
    reply.frames = std::exchange(server->frames, {});
    const std::string bytes = encode(reply);
    sendReply(bytes.data(), bytes.size());
}

} // namespace
} // namespace palmkvm::web

// The browser is the watchdog here. A trap leaves the module altogether, which is then called again
// to report it, and the page ends a worker that hangs.
namespace palmkvm::watchdog {

void start() {}

const Frame* run(Machine& machine, Micros limit, std::optional<Failure>& failure) {
    if (!web::server->crash) {
        return machine.run(limit);
    }
    std::array<char, 512> room;
    const std::string place(
        machine.runningThread() != nullptr ? describePlace(machine, "crashed", room) : "");
    failure = {Failure::Kind::crash, machine.frame().number, machine.now(),
               place + *web::server->crash};
    return nullptr;
}

} // namespace palmkvm::watchdog

namespace palmkvm::web {

extern "C" EMSCRIPTEN_KEEPALIVE void startRun() {
    const std::string image = nextMessage();
    server = new Server({image.begin(), image.end()}, decode<Start>(nextMessage()));
}

extern "C" EMSCRIPTEN_KEEPALIVE void serveRequest() {
    server->request = decode<Request>(nextMessage());
    answer();
}

/// Replies with all that the game did before it, such as storing a score.
extern "C" EMSCRIPTEN_KEEPALIVE void reportCrash() {
    server->crash = nextMessage();
    answer();
}

} // namespace palmkvm::web
