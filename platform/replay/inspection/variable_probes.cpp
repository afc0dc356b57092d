#include "replay/inspection/variable_probes.hpp"

#include <algorithm>

namespace palmkvm {

void SnapshotProbe::reached(Moment moment) {
    Introspector* const inside = moment == query_.moment ? subject().introspector() : nullptr;
    if (inside == nullptr) {
        return;
    }
    const Machine& machine = subject().machine;
    Snapshot& snapshot = snapshot_.emplace();
    snapshot.thread = moment.isFrameEnd() ? query_.thread : machine.runningThread()->id;
    snapshot.points = inside->stack(snapshot.thread);
    for (const auto& thread : machine.scheduler().threads()) {
        if (snapshot.points.empty() && moment.isFrameEnd()) {
            snapshot.thread = thread->id;
            snapshot.points = inside->stack(thread->id);
        }
    }
    for (const CodePoint point : snapshot.points) {
        for (StackLevel& level : inside->levelsAt(point)) {
            if (std::ssize(snapshot.stack) == query_.level) {
                snapshot.level = query_.level;
                snapshot.listing = inside->listing(point);
            }
            snapshot.stack.push_back(std::move(level));
        }
    }
    list({snapshot.thread, snapshot.level, {}}, query_.openLocals, snapshot.locals);
    list({}, query_.openStatics, snapshot.statics);
}

void SnapshotProbe::list(const VariablePath& owner, const SnapshotQuery::Opened& opened,
                         std::vector<VariableRow>& rows) const {
    if (!opened.contains(owner.names)) {
        return;
    }
    for (Variable& variable : subject().introspector()->open(owner)) {
        VariablePath path = owner;
        path.names.push_back(variable.name);
        const bool opens = variable.opens;
        rows.push_back({path, std::move(variable)});
        if (opens) {
            list(path, opened, rows);
        }
    }
}

std::optional<int> WatchProbe::levelIn(const std::vector<CodePoint>& points) {
    const auto [known, isNew] = levels_.try_emplace(points);
    if (isNew) {
        const std::vector<StackLevel> stack = subject().levelsOf(known->first);
        const auto level = std::find_if(stack.begin(), stack.end(), [&](const StackLevel& each) {
            return each.function == watch_.function;
        });
        if (level != stack.end()) {
            known->second = static_cast<int>(level - stack.begin());
        }
    }
    return known->second;
}

WatchProbe::Match WatchProbe::matchOf(const std::vector<CodePoint>& points) {
    if (points == watch_.points) {
        return Match::exact;
    }
    const auto [known, isNew] = matches_.try_emplace(points, Match::none);
    if (isNew) {
        const std::vector<StackLevel> stack = subject().levelsOf(known->first);
        const auto hasLine = [](const StackLevel& level) { return level.line != 0; };
        if (stack == subject().levelsOf(watch_.points) &&
            std::all_of(stack.begin(), stack.end(), hasLine)) {
            known->second = Match::sameLines;
        }
    }
    return known->second;
}

WatchProbe::Match WatchProbe::aimAt(Moment moment) {
    if (moment.isFrameEnd() != watch_.points.empty()) {
        return Match::none;
    }
    VariablePath& path = watch_.path;
    if (!moment.isFrameEnd()) {
        path.thread = subject().machine.runningThread()->id;
        return matchOf(subject().runningStack());
    }
    if (path.level == VariablePath::statics) {
        return Match::exact;
    }
    // The function may be at another depth in each frame.
    const std::optional<int> level = levelIn(subject().stack(path.thread));
    path.level = level.value_or(path.level);
    return level ? Match::exact : Match::none;
}

void WatchProbe::reached(Moment moment) {
    Introspector* const inside = subject().introspector();
    const Match match = inside != nullptr && best_ != Match::exact ? aimAt(moment) : Match::none;
    if (auto variable = match > best_ ? inside->find(watch_.path) : std::nullopt) {
        best_ = match;
        reading_ = {moment, std::move(*variable)};
    }
    if (moment.isFrameEnd()) {
        endFrame();
    }
}

void WatchProbe::endFrame() {
    if (std::exchange(best_, Match::none) != Match::none &&
        (sampling_ == Sampling::everyFrame || samples_.empty() ||
         samples_.back().variable.value != reading_.variable.value)) {
        samples_.push_back(std::move(reading_));
    }
}

std::vector<Sample> WatchProbe::take() {
    endFrame();
    return std::move(samples_);
}

} // namespace palmkvm
