#include "replay/inspection/inspection.hpp"

namespace palmkvm {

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
