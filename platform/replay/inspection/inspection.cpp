#include "replay/inspection/inspection.hpp"

#include <algorithm>

namespace palmkvm {

Cost& Cost::operator+=(const Cost& more) {
    calls += more.calls;
    drawing += more.drawing;
    arrays += more.arrays;
    other += more.other;
    return *this;
}

const StackLevel* Breakpoints::lineAmong(std::span<const StackLevel> levels) const {
    const auto found = std::find_if(levels.begin(), levels.end(), [&](const StackLevel& level) {
        return lines.contains({level.file, level.line});
    });
    return found != levels.end() ? &*found : nullptr;
}

std::string placeOf(const StackLevel& level) {
    return SourceLine{level.file.c_str(), level.line}.text();
}

void Inspection::add(LoggedCall call, const Surface& window) {
    forEachWord(call.area, [&](int column, int y) { drawn.push_back(window.word(column, y)); });
    calls.push_back(std::move(call));
}

Surface Inspection::windowAfter(WindowId window, std::size_t count) const {
    std::array<Surface, 2> windows = before;
    auto next = drawn.begin();
    for (const LoggedCall& call : std::span(calls).first(count)) {
        Surface& target = windows[static_cast<std::size_t>(call.window)];
        forEachWord(call.area, [&](int column, int y) { target.word(column, y) = *next++; });
    }
    return windows[static_cast<std::size_t>(window)];
}

} // namespace palmkvm
