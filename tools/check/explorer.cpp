#include "check/explorer.hpp"

#include "check/random_input.hpp"
#include "replay/run/process_runner.hpp"

namespace palmkvm::check {
namespace {

constexpr Millis moveLength = 3s;
/// How often a move that ends the run is taken back. The last try is to do nothing.
constexpr int retries = 8;
constexpr std::size_t labelLimit = 32;

Recording extended(Recording plan, const std::vector<InputEvent>& input, Millis end) {
    plan.input.insert(plan.input.end(), input.begin(), input.end());
    plan.end = end;
    return plan;
}

bool isHang(const Reply& reply) {
    return reply.failure && reply.failure->kind != Failure::Kind::crash;
}

} // namespace

std::vector<Recording> Explorer::explore(std::uint32_t seed, Millis length) {
    dice_.seed(seed);
    labels_.clear();
    Recording plan{.start = start_};
    plan.start.clock += Millis{seed % 100'000} * 1010; // programs seed their dice from it
    if (runs_++ % 2 == 1) { // a second launch, which finds what the first has saved
        for (const auto& [name, file] : saved_) {
            plan.start.databases.push_back(file);
        }
    }
    std::vector<Recording> plans;
    // The first moments are the program's own, to show what there is to tap.
    Move move = play(ProcessRunner::start(program_, plan.start), {}, std::min(length, 500ms));
    for (plan.end = std::min(length, 500ms);;) {
        for (StoredDatabase& database : move.reply.changedDatabases) {
            saved_[database.name] = std::move(database.file);
        }
        noteLabels(move.reply.effects);
        if (move.endsTheRun() || plan.end == length) {
            break;
        }
        const Millis until = std::min(plan.end + moveLength, length);
        move = chooseMove(std::move(move.run), plan, until, plans);
        plan = extended(std::move(plan), move.input, until);
    }
    if (!move.endsTheRun() && move.reply.state.wantsSystemKeys) { // it has its own way out
        const Millis now = move.reply.state.earliestInput;
        move = play(std::move(move.run), {{now, input::Press{Button::home}}}, now + moveLength);
        if (move.isNews) {
            plans.push_back(extended(plan, move.input, now + moveLength));
        }
    }
    plans.insert(plans.begin(), std::move(plan));
    return plans;
}

Explorer::Move Explorer::chooseMove(std::unique_ptr<Runner> run, const Recording& soFar,
                                    Millis until, std::vector<Recording>& endings) {
    const RunState state = run->state();
    for (int attempt = 1, weighed = 0;; ++attempt) {
        std::vector<InputEvent> input;
        if (attempt <= retries + tries_) {
            input = randomMove(static_cast<std::uint32_t>(dice_()), state.earliestInput, until,
                               {state.wantsSystemKeys, labels_});
        }
        std::unique_ptr<Runner> copy = attempt <= retries + tries_ ? run->copy() : nullptr;
        if (!copy) {
            return play(std::move(run), std::move(input), until);
        }
        Move move = play(std::move(copy), std::move(input), until);
        if (!move.endsTheRun() ? move.isNews || ++weighed >= tries_ : isHang(move.reply)) {
            return move; // each hang takes seconds to be sure of, and one is enough
        }
        if (move.endsTheRun() && move.isNews) {
            endings.push_back(extended(soFar, move.input, until));
        }
    }
}

Explorer::Move Explorer::play(std::unique_ptr<Runner> run, std::vector<InputEvent> input,
                              Millis until) {
    Move move{std::move(run), std::move(input)};
    move.reply = *move.run->run({.input = move.input,
                                 .untilTime = until,
                                 .hashes = false,
                                 .transcribe = true,
                                 .live = true});
    const auto reached = [this] {
        return places_.size() + endingsSeen_.size() +
               std::count_if(methods_.begin(), methods_.end(),
                             [](const MethodReached& method) { return method.reached; });
    };
    const std::size_t before = reached();
    for (const Effect& effect : move.reply.effects) {
        places_.insert(effect.place);
    }
    noteMethods(move.reply.methods);
    if (const auto& failure = move.reply.failure) {
        endingsSeen_.insert(withoutNumbers(failure->message));
    }
    move.isNews = reached() > before;
    return move;
}

void Explorer::noteMethods(const std::vector<MethodReached>& methods) {
    if (methods_.empty()) {
        methods_ = methods;
    }
    for (std::size_t i = 0; i < std::min(methods.size(), methods_.size()); ++i) {
        methods_[i].reached = methods_[i].reached || methods[i].reached;
    }
}

/// Keeps the places of the latest text and borders, which is what buttons are made of.
void Explorer::noteLabels(const std::vector<Effect>& effects) {
    for (const Effect& effect : effects) {
        if (!effect.label.empty()) {
            std::erase_if(labels_, [&](Rect old) { return old.origin() == effect.label.origin(); });
            labels_.push_back(effect.label);
            if (labels_.size() > labelLimit) {
                labels_.erase(labels_.begin());
            }
        }
    }
}

std::string withoutNumbers(std::string_view message) {
    std::string kept;
    bool afterColon = false;
    for (const char c : message) {
        const bool numeric = c == '-' || (c >= '0' && c <= '9');
        if (!numeric) {
            afterColon = c == ':';
        }
        if (!numeric || afterColon) {
            kept += c;
        }
    }
    return kept;
}

} // namespace palmkvm::check
