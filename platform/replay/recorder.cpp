#include "replay/recorder.hpp"

#include <boost/algorithm/hex.hpp>
#include <fmt/compile.h>

namespace palmkvm {
namespace {

std::string hexOf(const Bytes& bytes) {
    std::string digits;
    boost::algorithm::hex_lower(bytes, std::back_inserter(digits));
    return digits;
}

struct Speller {
    std::string operator()(const input::Press& press) const {
        return fmt::format("press {}", info(press.button).name);
    }
    std::string operator()(const input::Release& release) const {
        return fmt::format("release {}", info(release.button).name);
    }
    std::string operator()(const input::Stroke& stroke) const {
        return stroke.code > ' ' && stroke.code <= '~'
                   ? fmt::format("type {}", static_cast<char>(stroke.code))
                   : fmt::format("stroke {}", stroke.code);
    }
    std::string operator()(const input::Pen& pen) const {
        return fmt::format("pen {} {}", pen.at.x, pen.at.y);
    }
    std::string operator()(const input::Lift&) const { return "lift"; }
    std::string operator()(const input::Beam& beam) const { return "beamed " + hexOf(beam.data); }
};

} // namespace

Recorder::Recorder(std::string_view game, const Start& start, const std::vector<InputEvent>& input)
    : input_(&input) {
    const Costs& costs = start.profile.costs;
    fmt::format_to(
        fmt::appender(text_), "palmkvm recording {}\ngame {}\ndevice {} {} {} {} {} {}\nclock {}\n",
        Recording::version, game, start.profile.name, costs.draw.count(), costs.word.count(),
        costs.array.count(), costs.call.count(), costs.bytecode.count(), start.clock.count());
    for (const Bytes& database : start.databases) {
        fmt::format_to(fmt::appender(text_), "database {}\n", hexOf(database));
    }
}

void Recorder::add(const Frame& frame) {
    addInputThrough(tickBefore(frame.end));
    fmt::format_to(fmt::appender(text_), FMT_COMPILE("{} frame {} {:016x}\n"),
                   toMillis(frame.end).count(), frame.number,
                   static_cast<std::uint64_t>(frame.hash));
}

void Recorder::addInputThrough(Micros time) {
    for (; nextEvent_ < input_->size() && (*input_)[nextEvent_].time <= time; ++nextEvent_) {
        const InputEvent& event = (*input_)[nextEvent_];
        fmt::format_to(fmt::appender(text_), "{} {}\n", event.time.count(),
                       std::visit(Speller{}, event.action));
    }
}

void Recorder::finish(Micros end) {
    addInputThrough(tickBefore(end));
    fmt::format_to(fmt::appender(text_), "{} end\n", toMillis(end).count());
}

std::string Recorder::take() {
    std::string text = fmt::to_string(text_);
    text_.clear();
    return text;
}

} // namespace palmkvm
