// Long random play, and many seeks. tools/soak raises the counts through the environment.

#include "check/random_input.hpp"
#include "device/sanitizer.hpp"
#include "support/programs.hpp"
#include "support/seeded.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

namespace palmkvm::test {
namespace {

namespace fs = std::filesystem;

#ifdef PALMKVM_ASAN
constexpr bool freedMemoryIsReused = false;
#else
constexpr bool freedMemoryIsReused = true;
#endif

int count(const char* variable, int usual) {
    const char* given = std::getenv(variable);
    return given != nullptr ? std::stoi(given) : usual;
}

/// Kilobytes that the process has written to.
long memoryOf(pid_t process) {
    std::ifstream status(fmt::format("/proc/{}/status", process));
    std::string word;
    while (status >> word && word != "RssAnon:") {
    }
    long kilobytes = 0;
    status >> kilobytes;
    return kilobytes;
}

long openFiles() {
    return std::distance(fs::directory_iterator("/proc/self/fd"), {});
}

bool takesSystemKeys(const ProgramPtr& game) {
    return ProcessRunner::start(game, {})->run({.untilTime = 1s})->state.wantsSystemKeys;
}

TEST_CASE("random play brings no crash, no exception and no growth in memory") {
    const int frames = count("PALMKVM_SOAK_FRAMES", 40'000);
    for (const fs::path& path : shippedGames()) {
        const std::string name = path.stem();
        CAPTURE(name);
        const ProgramPtr game = Module::read(path);
        const bool allButtons = takesSystemKeys(game);
        const auto process = ProcessRunner::start(game, {});
        ProcessRunner& run = *process;
        std::optional<long> settled;
        for (std::uint32_t seed = 1; run.state().framesEnded < frames; ++seed) {
            Request request{.input = check::randomInput(seed, 3min, allButtons)};
            for (InputEvent& event : request.input) {
                event.time += run.state().earliestInput;
            }
            request.untilTime = request.input.back().time + tick;
            const Reply reply = run.run(request).value();
            REQUIRE(reply.failure.value_or(Failure{}).message == "");
            REQUIRE_FALSE(reply.state.ending);
            for (const LogLine& line : reply.output.log) {
                REQUIRE_MESSAGE(line.kind != LogLine::Kind::uncaught, line.text);
            }
            if (!settled && run.state().framesEnded >= frames / 4) {
                settled = memoryOf(run.id());
            }
        }
        MESSAGE(name, ": ", run.state().framesEnded, " frames, ", settled.value(),
                " KB after a quarter, ", memoryOf(run.id()), " KB at the end");
        CHECK((!freedMemoryIsReused || memoryOf(run.id()) < *settled + 1024));
    }
}

TEST_CASE("random seeks and reloads equal straight play, and leak nothing") {
    const int seeks = count("PALMKVM_SOAK_SEEKS", 20);
    const long filesBefore = openFiles();
    for (const fs::path& path : shippedGames()) {
        CAPTURE(path.stem().native());
        const ProgramPtr game = Module::read(path);
        Session session(game,
                        {.history = {.input = check::randomInput(9, 5min, takesSystemKeys(game)),
                                     .end = 5min}});
        session.play(5min);
        const std::vector<Frame> straight = session.timeline().frames();
        Seeded random(5);
        long settled = 0;
        for (int i = 0; i < seeks; ++i) {
            const FrameNumber frame = random.between(0, static_cast<int>(straight.size()) - 1);
            REQUIRE(session.seek(frame));
            if (random.oneIn(4)) {
                REQUIRE(reload(session));
            }
            REQUIRE(session.state().frameScreen.hash() == straight[frame].hash);
            session.takeNotices();
            settled = i == seeks / 4 ? memoryOf(getpid()) : settled;
        }
        CHECK((!freedMemoryIsReused || memoryOf(getpid()) < settled + 8192));
    }
    CHECK(openFiles() == filesBefore);
    CHECK(waitpid(-1, nullptr, WNOHANG) == -1); // no child is left, alive or dead
}

} // namespace
} // namespace palmkvm::test
