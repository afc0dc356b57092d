#pragma once

// The debugger's panes. Each draws itself into the current ImGui window.

#include "debugger/selection.hpp"
#include "debugger/ui/widgets.hpp"
#include "host/side_panel.hpp"

#include <set>

namespace palmkvm::ui {

/// What the user has set up for one game.
struct Desk {
    Selection selection;
    Breakpoints breakpoints{.uncaught = true};
    /// What each breakpoint's fields hold, on or off.
    struct {
        FrameNumber frame = 100;
        Rect change = Rect::sized(72, 72, 16, 16);
        int bitmap = 1;
        int busyMillis = static_cast<int>(Frame::budget / 1ms);
    } fields;
    FrameNumber goTo = 0;
    std::optional<int> callInView;
    std::size_t linesInView = 0;
    std::set<BitmapId> bitmapsWritten;
    bool mouseOverCalls = false;
};

struct Scene {
    Session& session;
    WindowControls& controls;
    Pictures& pictures;
    Desk& desk;

    /// Null while the frame on show has none. It goes stale when the session moves.
    const Inspection* inspection() const { return session.timeline().inspection(); }
    const LoggedCall* selectedCall() const {
        const auto index = desk.selection.call();
        return index && inspection() != nullptr ? &inspection()->calls.at(*index) : nullptr;
    }
};

void drawTimeline(const Scene& scene);
void drawCalls(const Scene& scene, float height);
void drawPixelHistory(const Scene& scene);
void drawMemory(const Scene& scene);
void drawCosts(const Scene& scene);
void drawThreads(const Scene& scene);
void drawLog(const Scene& scene);
void drawBreakpoints(const Scene& scene);

/// The selected call's source and destination, and the picked pixel, on a picture of a window.
void drawMarks(const Scene& scene, WindowId window, const PixelGrid& grid, ImDrawList* on);

} // namespace palmkvm::ui
