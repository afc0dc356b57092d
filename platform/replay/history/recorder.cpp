#include "replay/history/recorder.hpp"

#include "device/pdb.hpp"

#include <boost/algorithm/hex.hpp>
#include <fmt/compile.h>

namespace palmkvm {
namespace {

template <class Range>
std::string hexOf(const Range& bytes) {
    std::string digits;
    boost::algorithm::hex_lower(bytes, std::back_inserter(digits));
    return digits;
}

struct Speller {
    std::string operator()(const input::Press& press) const {
        return std::string("press ").append(info(press.button).name);
    }
    std::string operator()(const input::Release& release) const {
        return std::string("release ").append(info(release.button).name);
    }
    std::string operator()(const input::Stroke& stroke) const {
        return stroke.code > ' ' && stroke.code <= '~'
                   ? fmt::format("type {}", static_cast<char>(stroke.code))
                   : fmt::format("stroke {}", stroke.code);
    }
    std::string operator()(const input::Pen& pen) const {
        return fmt::format(FMT_COMPILE("pen {} {}"), pen.at.x, pen.at.y);
    }
    std::string operator()(const input::Lift&) const { return "lift"; }
    std::string operator()(const input::Beam& beam) const { return "beamed " + hexOf(beam.data); }
    std::string operator()(const input::PutDatabase& put) const {
        return "sync " + hexOf(put.file);
    }
    std::string operator()(const input::RemoveDatabase& removal) const {
        return "remove " + hexOf(removal.name);
    }
};

std::optional<std::string> databaseOf(const InputEvent& event) {
    if (const auto* put = std::get_if<input::PutDatabase>(&event.action)) {
        return databaseNameIn(put->file);
    }
    const auto* removal = std::get_if<input::RemoveDatabase>(&event.action);
    return removal != nullptr ? std::optional(removal->name) : std::nullopt;
}

} // namespace

Recorder::Recorder(std::string_view game, const Recording& history) : history_(&history) {
    const Start& start = history.start;
    const Costs& costs = start.profile.costs;
    text_ = fmt::format("palmkvm recording {}\ngame {}\ndevice {} {} {} {} {} {}\nclock {}\n",
                        Recording::version, game, start.profile.name, costs.draw.count(),
                        costs.word.count(), costs.array.count(), costs.call.count(),
                        costs.bytecode.count(), start.clock.count());
    if (start.repeat) {
        text_ += fmt::format("repeat {} {}\n", start.repeat->delay.count(),
                             start.repeat->period.count());
    }
    if (!start.mainClass.empty()) {
        text_ += fmt::format("main {}\n", hexOf(start.mainClass));
    }
    for (const std::string& argument : start.arguments) {
        text_ += fmt::format("argument {}\n", hexOf(argument));
    }
}

void Recorder::includeDatabases(std::span<const std::string> names) {
    std::set<std::string> fresh;
    for (const std::string& name : names) {
        if (databases_.insert(name).second) {
            fresh.insert(name);
        }
    }
    if (fresh.empty()) {
        return;
    }
    for (const Bytes& file : history_->start.databases) {
        if (fresh.contains(databaseNameIn(file))) {
            text_ += fmt::format("database {}\n", hexOf(file));
        }
    }
    for (const InputEvent& event : std::span(history_->input).first(nextEvent_)) {
        if (const auto database = databaseOf(event); database && fresh.contains(*database)) {
            addEvent(event);
        }
    }
}

void Recorder::add(const Frame& frame) {
    addInputThrough(tickBefore(frame.end));
    std::array<char, 64> line;
    text_.append(line.data(), fmt::format_to(line.data(), FMT_COMPILE("{} frame {} {:016x}\n"),
                                             toMillis(frame.end).count(), frame.number,
                                             static_cast<std::uint64_t>(frame.hash)));
}

void Recorder::finish(Micros end) {
    addInputThrough(tickBefore(end));
    text_ += fmt::format("{} end\n", toMillis(end).count());
}

void Recorder::addInputThrough(Micros time) {
    const std::vector<InputEvent>& input = history_->input;
    for (; nextEvent_ < input.size() && input[nextEvent_].time <= time; ++nextEvent_) {
        const auto database = databaseOf(input[nextEvent_]);
        if (!database || databases_.contains(*database)) {
            addEvent(input[nextEvent_]);
        }
    }
}

void Recorder::addEvent(const InputEvent& event) {
    text_ += fmt::format_int(event.time.count()).c_str();
    text_ += ' ';
    text_ += std::visit(Speller{}, event.action);
    text_ += '\n';
}

} // namespace palmkvm
