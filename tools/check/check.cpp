#include "check/check.hpp"

#include "check/explorer.hpp"
#include "check/imports.hpp"
#include "device/heap.hpp"
#include "replay/inspection/frame_log.hpp"
#include "replay/run/module.hpp"

#include <fmt/ranges.h>

#include <set>

namespace palmkvm::check {
namespace {

using Verdict = Finding::Verdict;

/// A start and its input, and what the game made of them.
struct Trial {
    std::string name; ///< Such as "seed-3".
    Recording plan;
    Reply result;
};

/// The first frame in which the two show other screens or end at other times.
std::optional<FrameNumber> firstDifference(const std::vector<Frame>& a,
                                           const std::vector<Frame>& b) {
    const auto [here, there] = std::ranges::mismatch(
        a, b, [](const Frame& x, const Frame& y) { return x.hash == y.hash && x.end == y.end; });
    return here == a.end() && there == b.end()
               ? std::nullopt
               : std::optional(static_cast<FrameNumber>(here - a.begin()));
}

class Examiner {
public:
    Examiner(const ProgramPtr& game, const Options& options) : game_(game), options_(options) {}

    std::vector<Finding> examine() {
        if (options_.input) {
            const Recording given = options_.loadInput();
            given.requireGame(game_->manifest().name);
            attempt("input", given);
        }
        Explorer explorer(game_, options_.start(), 1);
        // Each hang takes seconds to be sure of, and one is enough.
        for (int run = 0; run < options_.runs && !stuck_; ++run) {
            const std::uint32_t seed = options_.seed + run;
            const std::vector<Recording> plans = explorer.explore(seed, 1s * options_.seconds);
            noteEnding(attempt(fmt::format("seed-{}", seed), plans.front()));
            for (const Recording& branch : std::span(plans).subspan(1)) {
                attempt(fmt::format("seed-{}", seed), branch);
            }
        }

        std::vector<Finding> findings = imports();
        findings.push_back(replay_);
        findings.insert(findings.end(), failures_.begin(), failures_.end());
        if (failures_.empty()) {
            findings.push_back(
                {"failures", Verdict::fine,
                 fmt::format("no exception, crash or hang in {} frames ({} s of device time)",
                             frames_, played_ / 1s)});
        }
        findings.insert(findings.end(), {endings(), budget(), heap(), system_});
        return findings;
    }

private:
    std::optional<Inspection> inspect(const Recording& plan, FrameNumber frame) const {
        return play(game_, plan, {.untilFrames = frame + 1, .inspectFrom = frame}).inspection;
    }

    Trial attempt(std::string name, const Recording& plan) {
        Trial trial{std::move(name), plan, play(game_, plan)};
        noteFailures(trial);
        noteCosts(trial);
        if (replay_.verdict == Verdict::fine) {
            playAgain(trial);
        }
        if (replay_.verdict == Verdict::fine && system_.verdict == Verdict::fine) {
            playOnOldSystem(trial);
        }
        return trial;
    }

    /// Stops short of any failure.
    std::optional<FrameNumber> differenceFrom(const Trial& trial, const Recording& plan) const {
        const std::vector<Frame>& frames = trial.result.frames;
        return firstDifference(
            frames,
            play(game_, plan, {.untilFrames = static_cast<FrameNumber>(frames.size())}).frames);
    }

    void playAgain(const Trial& trial) {
        if (const auto frame = differenceFrom(trial, trial.plan)) {
            replay_ = {"replay", Verdict::fault,
                       fmt::format("two runs with the same input differ from frame {}", *frame),
                       "Look for host time, an uninitialised variable, or an address that is "
                       "drawn, hashed or sorted by. Rewind and saved states need equal runs.",
                       record(trial, "differs", *frame)};
            if (system_.verdict == Verdict::fine) {
                system_ = {"Palm OS", Verdict::note, "unknown, since the runs differ"};
            }
        }
    }

    void playOnOldSystem(const Trial& trial) {
        Recording plan = trial.plan;
        plan.start.profile = *profileNamed("visor");
        plan.start.profile.costs = trial.plan.start.profile.costs;
        const auto frame = differenceFrom(trial, plan);
        if (!frame) {
            return;
        }
        const std::vector<LoggedCall> calls =
            inspect(trial.plan, *frame).value_or(Inspection()).calls;
        const auto copy = std::ranges::find_if(calls, [](const LoggedCall& call) {
            return copyModeOf(call) == CopyMode::bitOr || copyModeOf(call) == CopyMode::bitAnd;
        });
        system_ = {"Palm OS", Verdict::note,
                   fmt::format("needs 3.5: before it, OR and AND copies{} may not show",
                               copy == calls.end() ? "" : " such as that at " + copy->at),
                   "--device visor shows what is lost. To suit such devices, copy a mask with "
                   "AND_NOT, then the image with XOR."};
    }

    void noteFailures(const Trial& trial) {
        const std::vector<Frame>& frames = trial.result.frames;
        for (const LogLine& line : trial.result.output.log) {
            // A program tends to swallow this exception, and then a whole screen is missing.
            const bool lostClass =
                line.kind == LogLine::Kind::warning && line.text.starts_with("no class is named");
            if ((lostClass || line.kind == LogLine::Kind::uncaught) && isNews(line.text)) {
                const auto frame = static_cast<FrameNumber>(
                    std::ranges::upper_bound(frames, line.time, {}, &Frame::end) - frames.begin());
                addFailure(trial, line.text.substr(0, line.text.find_last_not_of('\n') + 1),
                           lostClass ? "" : "Mend the cause, or catch it where the original did.",
                           frame);
            }
        }
        if (const auto& failure = trial.result.failure) {
            stuck_ = failure->kind != Failure::Kind::crash;
            if (failure->kind == Failure::Kind::unloadable) {
                failures_.push_back(
                    {"failures", Verdict::fault, failure->message,
                     "Define void kvm_main(), and build the game against this palmkvm."});
            } else if (isNews(failure->message)) {
                addFailure(trial, failure->message,
                           stuck_ ? ""
                                  : "Run the recording under gdb, with palmkvm run --headless "
                                    "--input, to see the very line.",
                           failure->frame);
            }
        }
    }

    bool isNews(std::string_view message) {
        constexpr std::size_t mostWorthReading = 10;
        return seen_.size() < mostWorthReading && seen_.insert(withoutNumbers(message)).second;
    }

    void addFailure(const Trial& trial, std::string text, std::string cure, FrameNumber frame) {
        failures_.push_back({"failures", Verdict::fault, std::move(text), std::move(cure),
                             record(trial, fmt::format("failure-{}", seen_.size()), frame)});
    }

    std::filesystem::path record(const Trial& trial, std::string_view what,
                                 FrameNumber last) const {
        std::filesystem::path path = options_.outputPath(
            fmt::format("{}-{}-{}.input", game_->manifest().name, trial.name, what));
        writeRecording(path, *game_, trial.plan, trial.result, last);
        return path;
    }

    void noteEnding(Trial trial) {
        const Reply& result = trial.result;
        endings_.push_back(fmt::format("{} {} ({:.1f} s)", trial.name, endingOf(result),
                                       toSeconds(result.state.now)));
        endedEarly_ += result.state.ending || result.failure ? 1 : 0;
        if (!longest_ || result.state.now > longest_->result.state.now) {
            longest_ = std::move(trial);
        }
    }

    /// The input avoids what ends a run, so a program that ends all the same gives no choice.
    Finding endings() const {
        constexpr Micros playable = 10s;
        if (endedEarly_ == 0) {
            return {"endings", Verdict::fine,
                    fmt::format("all {} random runs played to their end", endings_.size())};
        }
        Finding finding{"endings", Verdict::note, fmt::format("{}", fmt::join(endings_, "; "))};
        if (longest_ && longest_->result.state.ending && longest_->result.state.now < playable) {
            finding.verdict = Verdict::fault;
            finding.cure =
                longest_->result.state.ending == Ending::finished
                    ? "It cannot be played: no thread is left, and no Spotlet has the focus. "
                      "Register one "
                      "that comes from make<>: one in a plain variable dies with its function."
                    : "It cannot be played: it ends by itself, whatever the input.";
            finding.recording = record(*longest_, "ends", Request::noFrame - 1);
        }
        return finding;
    }

    void noteCosts(const Trial& trial) {
        played_ += trial.result.state.now;
        const Micros worstBefore = worst_.busy();
        for (const Frame& frame : trial.result.frames) {
            ++frames_;
            overBudget_ += frame.busy() > Frame::budget ? 1 : 0;
            peakHeap_ = std::max(peakHeap_, frame.heapUsed);
            if (frame.longestStall > longestStall_) {
                longestStall_ = frame.longestStall;
                stallPlace_ = fmt::format("frame {} of the {} run", frame.number, trial.name);
            }
            if (frame.busy() > worst_.busy()) {
                worst_ = frame;
            }
        }
        if (worst_.busy() > worstBefore) {
            worstTrial_ = trial;
        }
        objectGrowth_ = std::max(objectGrowth_, objectGrowthIn(trial.result.frames));
    }

    /// From the most in a run's second quarter to the least in its last, so that neither setting up
    /// nor coming and going counts.
    static int objectGrowthIn(std::span<const Frame> frames) {
        int early = 0;
        int late = frames.size() < 4 ? 0 : frames.back().objectBytes;
        for (std::size_t i = 0; i < frames.size(); ++i) {
            const std::size_t quarter = 4 * i / frames.size();
            early = quarter == 1 ? std::max(early, frames[i].objectBytes) : early;
            late = quarter == 3 ? std::min(late, frames[i].objectBytes) : late;
        }
        return late - early;
    }

    std::vector<Finding> imports() const {
        std::vector<Finding> findings;
        const auto* module = dynamic_cast<const Module*>(game_.get());
        if (module == nullptr) {
            return {{"imports", Verdict::fine, "Java reaches nothing but the device"}};
        }
        for (const Trespass& each : trespasses(module->imports())) {
            findings.push_back(
                {"imports", Verdict::fault,
                 fmt::format("it uses {}: {}", each.what, fmt::join(each.names, ", ")),
                 std::string(each.cure)});
        }
        if (findings.empty()) {
            findings.push_back(
                {"imports", Verdict::fine, "only the API and the pure standard library"});
        }
        return findings;
    }

    Finding budget() const {
        Finding finding{
            "budget", Verdict::fine,
            fmt::format(
                "{} of {} frames take over {} ms of estimated device time; the worst takes {} ms",
                overBudget_, frames_, Frame::budget / 1ms, worst_.busy() / 1ms)};
        if (overBudget_ == 0) {
            return finding;
        }
        finding.verdict = Verdict::note;
        finding.text += fmt::format(": frame {} of the {} run", worst_.number, worstTrial_.name);
        const std::vector<LineCost> lines =
            inspect(worstTrial_.plan, worst_.number).value_or(Inspection()).lines;
        if (!lines.empty()) {
            finding.text += fmt::format(", with {} ms at {}", lines[0].total() / 1ms, lines[0].at);
        }
        finding.text += fmt::format(". The longest stall, with no wait, is {} ms, up to {}",
                                    longestStall_ / 1ms, stallPlace_);
        finding.cure = "In play, draw only what has changed, and spread array work over frames. "
                       "Setting a level up may take longer.";
        if (options_.recordings) {
            finding.recording = record(worstTrial_, "slow", worst_.number);
        } else {
            finding.cure += " --recordings DIR keeps that run.";
        }
        return finding;
    }

    Finding heap() const {
        if (constexpr int noteworthy = 64 * 1024; objectGrowth_ > noteworthy) {
            return {
                "heap", Verdict::note,
                fmt::format("objects and text grow by {} KB in the second half of a run, towards "
                            "their limit of {} MB; arrays take at most {} of {} KB",
                            objectGrowth_ / 1024, Heap::objectLimit >> 20,
                            (peakHeap_ + 1023) / 1024, Heap::capacity / 1024),
                "Look for a list that only grows, or for objects that refer to each other and "
                "have no visitReferences."};
        }
        const bool tight = peakHeap_ > Heap::capacity * 9 / 10;
        return {"heap", tight ? Verdict::note : Verdict::fine,
                fmt::format("at most {} of {} KB at the end of a frame", (peakHeap_ + 1023) / 1024,
                            Heap::capacity / 1024),
                tight ? "Use arrays again rather than making new ones, and set those that are done "
                        "with to nullptr."
                      : ""};
    }

    const ProgramPtr& game_;
    const Options& options_;

    Finding replay_{"replay", Verdict::fine, "two runs with the same input give the same frames"};
    Finding system_{"Palm OS", Verdict::fine,
                    "does not need 3.5: it looks the same without OR and AND copies"};
    std::vector<Finding> failures_;
    std::set<std::string> seen_;
    bool stuck_ = false;

    std::int64_t frames_ = 0;
    std::int64_t overBudget_ = 0;
    Micros played_{};
    int peakHeap_ = 0;
    int objectGrowth_ = 0;
    std::vector<std::string> endings_;
    int endedEarly_ = 0;
    std::optional<Trial> longest_;
    Micros longestStall_{};
    std::string stallPlace_;
    Frame worst_;
    Trial worstTrial_;
};

} // namespace

std::vector<Finding> examine(const ProgramPtr& game, const Options& options) {
    return Examiner(game, options).examine();
}

} // namespace palmkvm::check
