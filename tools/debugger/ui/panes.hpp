#pragma once

// The debugger's panes. Each draws itself into the current ImGui window.

#include "debugger/pane_layout.hpp"
#include "debugger/selection.hpp"
#include "debugger/source_files.hpp"
#include "debugger/ui/widgets.hpp"
#include "host/side_panel.hpp"

namespace palmkvm::ui {

/// What the user has set up for one game.
struct Workspace {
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
    StackLevel levelInView;
    BitmapId bitmapInView = BitmapId::none;
    SourceFiles sources;
    bool byCaller = false;
    bool mouseOverCalls = false;
};

/// What a pane draws from. There must be a game.
struct PaneContext {
    PanelHost& host;
    Pictures& pictures;
    Workspace& workspace;
    PaneLayout& layout;
    const Player& player = *host.player();
    const Session& session = player.session();

    void pause() const {
        host.post([](Player& it) { it.setPaused(true); });
    }
    void seek(FrameNumber frame) const {
        host.post([frame](Player& it) { it.seek(frame); });
    }
    /// Goes to a moment's frame, and looks at the moment.
    void goTo(Moment moment) const {
        host.post([&selection = workspace.selection, moment](Player& it) {
            it.seek(moment.frame);
            selection.selectMoment(it.session(), moment);
        });
    }

    /// Null while the frame on show has none. It goes stale when the session moves.
    const Inspection* inspection() const { return session.timeline().inspection(); }
    const LoggedCall* selectedCall() const {
        const auto index = workspace.selection.call();
        return index && inspection() != nullptr ? &inspection()->calls.at(*index) : nullptr;
    }
};

void drawTimeline(const PaneContext& context);
void drawCalls(const PaneContext& context);
void drawPixelHistory(const PaneContext& context);
void drawBitmaps(const PaneContext& context);
void drawOffscreen(const PaneContext& context);
void drawWords(const PaneContext& context);
void drawSource(const PaneContext& context);
void drawVariables(const PaneContext& context);
void drawCosts(const PaneContext& context);
void drawThreads(const PaneContext& context);
void drawLog(const PaneContext& context);
void drawBreakpoints(const PaneContext& context);

/// Null, and the pane has said why, unless there is a stack or variables to show.
const Snapshot* snapshotOrExcuse(const PaneContext& context);
/// The selected call's source and destination, and the picked pixel, on a picture of a window.
void drawMarks(const PaneContext& context, WindowId window, const PixelGrid& grid, ImDrawList* on);

} // namespace palmkvm::ui
