#pragma once

#include "replay/history/recording.hpp"
#include "replay/run/runner.hpp"

#include <random>
#include <set>

namespace palmkvm::check {

/// Makes seeded random input that gets somewhere. It plays the program as it goes, a few seconds at
/// a time: it taps what looks like a button, takes back a move that ends the run, and of several
/// moves prefers one that reaches a method or a line that none has before.
class Explorer {
public:
    /// `tries` is how many moves it weighs at most, where none reaches anything new.
    Explorer(ProgramPtr program, Start start, int tries)
        : program_(std::move(program)), start_(std::move(start)), tries_(tries) {}

    /// First a run of that length, or as long as the program allows. Then any shorter ones, which
    /// end the program in ways not seen before.
    std::vector<Recording> explore(std::uint32_t seed, Millis length);
    /// Counts what a run from elsewhere has reached.
    void noteMethods(const std::vector<MethodReached>& methods);

    /// Empty for a module.
    const std::vector<MethodReached>& methods() const { return methods_; }
    /// The source lines from which anything has been drawn, sounded, printed or stored.
    std::size_t placesReached() const { return places_.size(); }

private:
    /// A stretch of input, and the run after it.
    struct Move {
        std::unique_ptr<Runner> run;
        std::vector<InputEvent> input;
        Reply reply;
        bool isNews = false;

        bool endsTheRun() const { return reply.failure || reply.state.ending; }
    };

    Move chooseMove(std::unique_ptr<Runner> run, const Recording& soFar, Millis until,
                    std::vector<Recording>& endings);
    Move play(std::unique_ptr<Runner> run, std::vector<InputEvent> input, Millis until);
    void noteLabels(const std::vector<Effect>& effects);

    ProgramPtr program_;
    Start start_;
    int tries_;
    std::mt19937 dice_;
    std::vector<Rect> labels_;
    std::set<std::uint64_t> places_;
    std::vector<MethodReached> methods_;
    std::set<std::string> endingsSeen_;
    std::map<std::string, Bytes> saved_; ///< What the runs so far have stored, by name.
    int runs_ = 0;
};

/// The same slip gives other indices and frames each time, but the same line. So of a message's
/// numbers this keeps only those that follow a colon.
std::string withoutNumbers(std::string_view message);

} // namespace palmkvm::check
