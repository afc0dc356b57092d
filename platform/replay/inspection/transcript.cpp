#include "replay/inspection/transcript.hpp"

#include "replay/inspection/frame_log.hpp"

#include <boost/container_hash/hash.hpp>

namespace palmkvm {
namespace {

/// Numbers that mean the same count as the same: any unknown drawing mode is PLAIN, and any window
/// but 0 is the offscreen one.
std::size_t digestOfArguments(const DrawCall& call) {
    std::size_t digest = std::hash<std::u16string_view>()(call.text);
    boost::hash_combine(digest, call.function);
    const int* value = call.args.data();
    for (const std::string_view name : argumentNames(call.function)) {
        const int given = *value++;
        const bool isPlain = name == "mode" && !copyModeOf(call) && (given < 1 || given > 4);
        boost::hash_combine(digest,
                            isPlain || (name.ends_with("Window") && given != 0) ? 1 : given);
    }
    return digest;
}

/// Java and C++ word the library's exceptions differently, so only the class's own name counts.
std::string_view exceptionClassIn(std::string_view description) {
    const std::string_view name = description.substr(0, description.find_first_of(":\n"));
    return name.substr(name.find_last_of(".$") + 1);
}

/// A printed line, up to the message of any exception of the library's that it gives.
std::string_view withoutExceptionMessage(std::string_view line) {
    const std::size_t name = line.find("java.");
    const std::size_t end = std::min(line.find("Exception:", name), line.find("Error:", name));
    return end != std::string_view::npos ? line.substr(0, line.find(':', end)) : line;
}

} // namespace

void Transcript::drew(const DrawCall& call) {
    const Surface& window = machine_.display().window(call.window);
    std::size_t digest = digestOfArguments(call);
    forEachWord(call.area,
                [&](int column, int y) { digest = digest * 65'599 + window.word(column, y); });
    if (add(EffectKind::drawing, digest, call.at)) {
        detail_ = {.call = logCall(call, machine_), .at = call.at.text(), .window = window};
    }
    if (call.window == WindowId::screen && !call.area.empty() &&
        (call.function == DrawFunction::drawString || call.function == DrawFunction::drawBorder)) {
        effects_.back().label = call.area;
    }
}

void Transcript::caused(EffectKind kind, std::string_view description) {
    if (kind != EffectKind::print) {
        return addText(kind,
                       kind == EffectKind::fault ? exceptionClassIn(description) : description);
    }
    unfinishedLine_ += description;
    std::string_view rest = unfinishedLine_;
    for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos;
         rest.remove_prefix(end + 1)) {
        if (!rest.starts_with("\tat ")) { // only Java has a stack to print
            addText(kind, withoutExceptionMessage(rest.substr(0, end)));
        }
    }
    unfinishedLine_.erase(0, unfinishedLine_.size() - rest.size());
}

void Transcript::addText(EffectKind kind, std::string_view text) {
    if (add(kind, std::hash<std::string_view>()(text), machine_.lastCall())) {
        // An exception has left the place that threw it by now.
        const SourceLine at =
            kind == EffectKind::fault ? machine_.lastCall() : machine_.callerInProgram();
        detail_ = {
            .text = std::string(text), .at = at.text(), .window = machine_.display().screen()};
    }
}

bool Transcript::add(EffectKind kind, std::uint64_t digest, SourceLine at) {
    std::size_t place = at.file != nullptr ? std::hash<std::string_view>()(at.fileName()) : 0;
    boost::hash_combine(place, at.line);
    effects_.push_back({kind, machine_.frame().number, machine_.now(), digest, place});
    return count_++ == wanted_;
}

} // namespace palmkvm
