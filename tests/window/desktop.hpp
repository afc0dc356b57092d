#pragma once

#include "handheld/layout.hpp"
#include "support/workshop.hpp"

#include <functional>

namespace palmkvm::test {

/// A shell command running in the background. It is ended with this object.
class Process {
public:
    explicit Process(const std::string& command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Its exit status, once it has ended.
    std::optional<int> status();

private:
    pid_t id_ = 0;
    std::optional<int> status_;
};

/// A display and a user's folder of their own, with palmkvm's window on it. Each wait throws, with
/// the program's output, if it takes unreasonably long.
class Desktop : public Workshop {
public:
    Desktop();

    /// The shell's words for palmkvm as this desktop's user runs it.
    std::string palmkvm() const;
    /// Opens the window and gives it the keyboard.
    void open(const std::string& arguments);
    /// By the quit key. Gives the exit status.
    int close();
    int awaitExit();

    /// WINDOW in `arguments` stands for the window.
    std::string xdotool(std::string arguments) const;
    void click(Point pixel) const;
    Size size() const;

    std::string output() const { return text("output"); }
    /// Waits for this to be printed, after whatever was last awaited.
    void awaitOutput(const std::string& wanted);
    void awaitTitle(const std::string& title) const;
    void await(const std::string& what, const std::function<bool()>& done) const;

private:
    Process server_;
    std::string display_;
    std::optional<Process> program_;
    std::string window_;
    std::size_t outputSeen_ = 0;
};

} // namespace palmkvm::test
