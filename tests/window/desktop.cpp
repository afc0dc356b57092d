#include "window/desktop.hpp"

#include <spawn.h>
#include <unistd.h>

#include <csignal>
#include <sstream>
#include <thread>

namespace palmkvm::test {
namespace {

std::string firstLine(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

} // namespace

Process::Process(const std::string& command) {
    std::array<std::string, 3> words{"sh", "-c", command};
    const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data()};
    if (posix_spawnp(&id_, "sh", nullptr, nullptr, arguments.data(), environ) != 0) {
        throw std::runtime_error("cannot run " + command);
    }
}

Process::~Process() {
    if (!status()) {
        kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }
}

std::optional<int> Process::status() {
    if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_) {
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
    }
    return status_;
}

Desktop::Desktop()
    : server_(fmt::format("exec Xvfb -displayfd 1 -noreset -nolisten tcp -extension GLX "
                          "-screen 0 1400x1000x24 >{} 2>{}",
                          shellWord(write("display", "").native()),
                          shellWord(write("output", "").native()))) {
    await("Xvfb", [&] { return text("display").ends_with('\n'); });
    display_ = "DISPLAY=:" + firstLine(text("display"));
}

std::string Desktop::palmkvm() const {
    return fmt::format("env -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER SDL_AUDIODRIVER=none "
                       "XDG_DATA_HOME={0} XDG_CACHE_HOME={0} {1}",
                       shellWord((*this / "home").native()),
                       shellWord(PALMKVM_BINARY_DIR "/palmkvm"));
}

void Desktop::open(const std::string& arguments) {
    write("output", "");
    outputSeen_ = 0;
    program_.emplace(fmt::format("cd {} && exec env {} {} {} >output 2>&1",
                                 shellWord((*this / "").native()), display_, palmkvm(), arguments));
    await("the window", [&] {
        const Outcome found = attempt(display_ + " xdotool search --onlyvisible --name palmkvm");
        window_ = firstLine(found.output);
        return found.status == 0;
    });
    xdotool("windowfocus --sync WINDOW");
}

int Desktop::close() {
    xdotool("key ctrl+q");
    return awaitExit();
}

int Desktop::awaitExit() {
    await("the exit", [&] { return program_->status().has_value(); });
    if (*program_->status() != 0) {
        fmt::print(stderr, "{}", output());
    }
    return *program_->status();
}

std::string Desktop::xdotool(std::string arguments) const {
    constexpr std::string_view placeholder = "WINDOW";
    if (const std::size_t at = arguments.find(placeholder); at != std::string::npos) {
        arguments.replace(at, placeholder.size(), window_);
    }
    return run(display_ + " xdotool " + arguments);
}

void Desktop::click(Point pixel) const {
    xdotool(fmt::format("mousemove --window WINDOW {} {} mousedown 1 mouseup 1", pixel.x, pixel.y));
}

Size Desktop::size() const {
    const std::string geometry = xdotool("getwindowgeometry WINDOW");
    std::istringstream numbers(geometry.substr(geometry.rfind(' ')));
    Size size;
    char by = 0;
    numbers >> size.width >> by >> size.height;
    return size;
}

void Desktop::awaitOutput(const std::string& wanted) {
    await(wanted, [&] { return output().find(wanted, outputSeen_) != std::string::npos; });
    outputSeen_ = output().find(wanted, outputSeen_) + wanted.size();
}

void Desktop::awaitTitle(const std::string& title) const {
    await(title, [&] { return firstLine(xdotool("getwindowname WINDOW")) == title; });
}

void Desktop::await(const std::string& what, const std::function<bool()>& done) const {
    const auto giveUp = std::chrono::steady_clock::now() + 60s;
    while (!done()) {
        if (std::chrono::steady_clock::now() > giveUp) {
            throw std::runtime_error(fmt::format("gave up waiting for {}\n{}", what, output()));
        }
        std::this_thread::sleep_for(20ms);
    }
}

} // namespace palmkvm::test
