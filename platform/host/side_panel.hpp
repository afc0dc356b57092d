#pragma once

// How a debugger plugs into the window, which knows nothing else of it.

#include "replay/session.hpp"

#include <SDL.h>

namespace palmkvm {

/// What a side panel may ask of the window. A request that runs the game or moves through time is
/// carried out after the present `handle` or `draw` has returned, and a redraw follows.
///
/// During any long wait, also one within a panel's own call to the Session, the window shows the
/// progress in the panel's place and lets Esc cancel. It does not call the panel meanwhile.
class WindowControls {
public:
    virtual ~WindowControls() = default;

    virtual bool paused() const = 0;
    /// Why play has stopped by itself: a breakpoint, a failure, the program's end. Empty otherwise.
    virtual const std::string& stopReason() const = 0;

    virtual void setPaused(bool paused) = 0;
    /// These three pause. `step` does nothing else to a running game.
    virtual void step() = 0;
    virtual void stepBack() = 0;
    virtual void seek(FrameNumber frame) = 0;
    virtual void quickSave() = 0;
    virtual void quickLoad() = 0;

    virtual void notify(std::string notice) = 0;
    /// Asks for one more `draw`. The window draws only when something has changed.
    virtual void redraw() = 0;
};

/// In the renderer's pixels.
struct PanelPlaces {
    Rect panel;
    Rect lcd; ///< A whole multiple of 160 each way.
};

class SidePanel {
public:
    virtual ~SidePanel() = default;

    /// All three live until `close`, which is always called. The calls below come only in between.
    virtual void open(SDL_Window& window, SDL_Renderer& renderer, WindowControls& controls) = 0;
    virtual void close() = 0;

    /// Called after `open`, when a game starts, and with null just before its Session is destroyed
    /// or the panel is closed. Null also stands for the launcher.
    virtual void setSession(Session* session) = 0;

    /// Sees each event first, and a redraw follows. True keeps it from the device and the window's
    /// keys, except that a release always reaches them.
    virtual bool handle(const SDL_Event& event) = 0;
    /// A picture for the LCD in place of the game's, or null. Asked before each `draw`.
    virtual const Surface* picture() = 0;
    /// Called after the device has been drawn. The window presents.
    virtual void draw(const PanelPlaces& places) = 0;
};

} // namespace palmkvm
