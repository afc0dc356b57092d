#include "replay/run/watchdog.hpp"

#include "device/machine.hpp"

#include <fmt/format.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include <csetjmp>
#include <cstring>

namespace palmkvm::watchdog {

namespace {

constexpr Micros checkPeriod = 500ms;
constexpr int checksInAHang = 4;
constexpr Micros hurriedCheck = 50ms;

// All that a handler needs is set aside beforehand: the game may have been stopped inside malloc.
sigjmp_buf escape;
std::array<char, 1024> reportText;
std::size_t reportLength = 0;
std::array<char, 256 * 1024> handlerStack;
bool inStaticInitialisers = false;
std::optional<int> hostLibraries; ///< How many were loaded before the game.
bool escaped = false;
bool hung = false;
bool hurried = false;
Micros timeAtLastCheck = never;
int checksWithoutProgress = 0;

template <class... Args>
void say(fmt::format_string<Args...> format, Args&&... args) {
    char* const from = reportText.data() + reportLength;
    reportLength += fmt::format_to_n(from, reportText.size() - reportLength, format,
                                     std::forward<Args>(args)...)
                        .out -
                    from;
}

const DeviceThread* runningThread() {
    return Machine::instance() != nullptr ? Machine::instance()->runningThread() : nullptr;
}

void sayWhere(std::string_view what) {
    reportLength = describePlace(*Machine::instance(), what, reportText).size();
}

[[noreturn]] void leaveTheGame() {
    escaped = true;
    siglongjmp(escape, 1);
}

/// Calls `visit` with each library in this process and its place in the order of loading.
template <class Visit>
void forEachLibrary(Visit visit) {
    std::pair walk{visit, 0};
    dl_iterate_phdr(
        [](dl_phdr_info* library, std::size_t, void* data) {
            auto& [call, index] = *static_cast<decltype(walk)*>(data);
            call(*library, index++);
            return 0;
        },
        &walk);
}

/// A timer may interrupt malloc or the API, and a jump from there would leave the host with their
/// work half done. So the game's own code is made to fault, and the jump is made from that.
void stopAtTheGamesNextInstruction() {
    forEachLibrary([](const dl_phdr_info& library, int index) {
        for (const auto& segment : std::span(library.dlpi_phdr, library.dlpi_phnum)) {
            if (index >= hostLibraries.value_or(INT32_MAX) && segment.p_type == PT_LOAD &&
                (segment.p_flags & PF_X) != 0) {
                const std::uintptr_t start = library.dlpi_addr + segment.p_vaddr;
                const std::uintptr_t intoPage = start % getpagesize();
                // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
                mprotect(reinterpret_cast<void*>(start - intoPage), segment.p_memsz + intoPage,
                         PROT_READ);
            }
        }
    });
}

void sayCause(int signal, std::uintptr_t address) {
    constexpr std::uintptr_t nullPages = 64 * 1024;
    if (signal == SIGFPE) {
        say("an integer division by zero (or of the least int by -1)");
    } else if (signal == SIGABRT) {
        say("it called abort, or an assertion failed");
    } else if (signal == SIGILL || signal == SIGTRAP) {
        say("an illegal instruction, as the compiler puts for a null pointer, a division by zero "
            "or a missing return");
    } else if (runningThread()->fiber.isJustBelowStack(address)) {
        say("stack overflow: a thread has {} KB, so look for endless recursion or a huge local",
            Fiber::stackSize / 1024);
    } else if (address < nullPages) {
        say("it followed a null pointer");
    } else {
        say("a bad memory access, at address {:#x}", address);
    }
}

void onFault(int signal, siginfo_t* info, void* /*context*/) {
    if (escaped) { // the game has damaged too much for the host to carry on
        say("\n");
        std::ignore = write(STDERR_FILENO, reportText.data(), reportLength);
        _exit(1);
    }
    if (runningThread() == nullptr) { // not the game's doing
        std::signal(signal, SIG_DFL);
        raise(signal);
        return;
    }
    if (reportLength == 0) {
        sayWhere("crashed");
        sayCause(signal, reinterpret_cast<std::uintptr_t>(info->si_addr));
    }
    leaveTheGame();
}

void onTerminate() {
    if (runningThread() != nullptr && std::current_exception()) {
        sayWhere("crashed");
        say("{} threw {}",
            inStaticInitialisers ? "a static initialiser" : "a destructor or noexcept function",
            describeCurrentException());
    }
    std::abort();
}

void onTimer(int /*signal*/, siginfo_t* /*info*/, void* /*context*/) {
    const bool lastChance = std::exchange(hurried, false);
    if (escaped || runningThread() == nullptr) {
        checksWithoutProgress = 0;
        return;
    }
    if (hung) { // it has not come back to its own code
        leaveTheGame();
    }
    const Micros now = Machine::instance()->now();
    checksWithoutProgress =
        std::exchange(timeAtLastCheck, now) == now ? checksWithoutProgress + 1 : 0;
    if (checksWithoutProgress >= (lastChance ? 1 : checksInAHang)) {
        sayWhere("hangs");
        if (lastChance) {
            say("when it was left, it was looping");
        } else {
            say("it has looped for {} s", checksInAHang * checkPeriod / 1s);
        }
        say(" with no API call, so no time passes and no other thread runs. "
            "Put Thread::yield() in a loop that waits, or spend(n) for one that only delays");
        hung = true;
        stopAtTheGamesNextInstruction();
    }
}

void checkAfter(Micros first) {
    const itimerval timer{.it_interval = {.tv_usec = checkPeriod.count()},
                          .it_value = {.tv_usec = first.count()}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

void onHurry(int /*signal*/, siginfo_t* /*info*/, void* /*context*/) {
    if (!escaped && runningThread() != nullptr) {
        checkAfter(hurriedCheck);
        timeAtLastCheck = Machine::instance()->now();
        hurried = true;
    }
}

void handle(int signal, void (*handler)(int, siginfo_t*, void*)) {
    struct sigaction action {};
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART;
    sigaction(signal, &action, nullptr);
}

} // namespace

void start() {
    const stack_t stack{.ss_sp = handlerStack.data(), .ss_size = handlerStack.size()};
    sigaltstack(&stack, nullptr);
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
        handle(signal, onFault);
    }
    std::set_terminate(onTerminate);

    handle(SIGPROF, onTimer);
    handle(hurrySignal, onHurry);
    checkAfter(checkPeriod);
}

void beginLoading() {
    forEachLibrary([](const dl_phdr_info&, int index) { hostLibraries = index + 1; });
    inStaticInitialisers = true;
}

void endLoading() {
    inStaticInitialisers = false;
}

const Frame* run(Machine& machine, Micros limit, std::optional<Failure>& failure) {
    // The jump skips only the frame of Machine::run, which owns nothing.
    if (sigsetjmp(escape, 0) == 0) {
        return machine.run(limit);
    }
    failure = {hung ? Failure::Kind::hang : Failure::Kind::crash, machine.frame().number,
               machine.now(), std::string(reportText.data(), reportLength)};
    return nullptr;
}

} // namespace palmkvm::watchdog
