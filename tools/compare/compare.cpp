#include "compare/compare.hpp"

#include "check/explorer.hpp"
#include "replay/run/process_runner.hpp"

#include <fmt/format.h>

namespace palmkvm::compare {
namespace {

/// The two run side by side in stretches, so that a long input takes no more memory.
constexpr Micros stretch = 10s;
constexpr int movesWeighed = 3;

Start withFreeComputation(Start start) {
    start.profile.costs.array = start.profile.costs.call = start.profile.costs.bytecode = 0us;
    return start;
}

class Comparison {
public:
    Comparison(std::array<ProgramPtr, 2> programs, const check::Options& options)
        : programs_(std::move(programs)), options_(options),
          explorer_(programs_[0], withFreeComputation(options.start()), movesWeighed) {}

    Result run() {
        if (options_.input) {
            Recording given = options_.loadInput();
            if (given.game != programs_[1]->manifest().name) { // a recording of either will do
                given.requireGame(programs_[0]->manifest().name);
            }
            given.start = withFreeComputation(given.start);
            given.end += 1s; // for what the last event brings about
            attempt("input", given);
        }
        for (int run = 0; !options_.input && run < options_.runs && !result_.difference; ++run) {
            const std::uint32_t seed = options_.seed + run;
            for (const Recording& plan : explorer_.explore(seed, 1s * options_.seconds)) {
                attempt(fmt::format("seed-{}", seed), plan);
            }
        }
        result_.methods = explorer_.methods();
        result_.places = places_.size();
        return std::move(result_);
    }

private:
    void attempt(const std::string& name, const Recording& plan) {
        if (result_.difference) {
            return;
        }
        ++result_.runs;
        const std::array runners{ProcessRunner::start(programs_[0], plan.start),
                                 ProcessRunner::start(programs_[1], plan.start)};
        std::size_t agreed = 0;
        for (bool over = false; !over;) {
            const Micros from = runners[0]->state().now;
            std::array<Reply, 2> replies;
            for (std::size_t side = 0; side < 2; ++side) {
                Request request{.untilTime = std::min<Micros>(from + stretch, plan.end),
                                .hashes = false,
                                .transcribe = true};
                request.takeInputFrom(plan.input, runners[side]->state());
                replies[side] = *runners[side]->run(request);
                if (const auto& failure = replies[side].failure;
                    failure && failure->kind == Failure::Kind::unloadable) {
                    throw std::runtime_error(failure->message);
                }
            }
            const auto& [first, second] = replies;
            explorer_.noteMethods(first.methods);
            const std::size_t same = countAgreeing(first.effects, second.effects);
            agreed += same;
            result_.played += first.state.now - from;
            if (same != first.effects.size() || same != second.effects.size() ||
                check::endingOf(first) != check::endingOf(second)) {
                result_.difference = {
                    name,
                    plan,
                    agreed,
                    {sideOf(0, plan, agreed, first, same), sideOf(1, plan, agreed, second, same)}};
                return;
            }
            over = first.failure || first.state.ending || first.state.now >= plan.end;
        }
    }

    std::size_t countAgreeing(const std::vector<Effect>& first, const std::vector<Effect>& second) {
        std::size_t count = 0;
        for (; count < std::min(first.size(), second.size()) && first[count].matches(second[count]);
             ++count) {
            ++result_.agreed[first[count].kind];
            places_.insert(first[count].place);
        }
        return count;
    }

    /// Plays it again, to learn all of the effect at `index`, which is `place` in the last reply.
    Side sideOf(std::size_t which, const Recording& plan, std::size_t index, const Reply& last,
                std::size_t place) const {
        Side side{programs_[which]};
        Request request{.untilTime = last.state.now + tick, .wantedEffect = index};
        if (place < last.effects.size()) {
            side.effect = last.effects[place];
            request = {.untilFrames = side.effect->frame + 1, .wantedEffect = index};
        }
        side.played =
            check::play(side.program,
                        {.start = plan.start, .input = plan.input, .end = plan.end + 1s}, request);
        side.frame =
            side.effect ? side.effect->frame : std::max(side.played.state.framesEnded - 1, 0);
        return side;
    }

    std::array<ProgramPtr, 2> programs_;
    const check::Options& options_;
    check::Explorer explorer_;
    std::set<std::uint64_t> places_;
    Result result_;
};

} // namespace

Result compare(const ProgramPtr& original, const ProgramPtr& port, const check::Options& options) {
    return Comparison({original, port}, options).run();
}

} // namespace palmkvm::compare
