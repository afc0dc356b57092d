#pragma once

// How a debugger plugs into the window, which knows nothing else of it.

#include "handheld/player.hpp"

#include <SDL.h>

namespace palmkvm {

/// A side panel's hold on the window. It may read the player at any time, and changes anything only
/// by posting a request.
class PanelHost {
public:
    using Request = std::function<void(Player&)>;

    virtual ~PanelHost() = default;

    /// Null on the launcher.
    virtual const Player* player() const = 0;
    /// It is carried out after the present `handle` or `draw` has returned, unless the game is left
    /// first, and a redraw follows. During a long one the window shows its progress in the panel's
    /// place and lets Esc cancel, and does not call the panel.
    virtual void post(Request request) = 0;
    /// Asks for one more `draw`. The window draws only when something has changed.
    virtual void redraw() = 0;
};

/// In the renderer's pixels.
struct PanelPlaces {
    Rect panel;
    Rect below; ///< More room for it, under the LCD and the status strip.
    Rect lcd;   ///< A whole multiple of 160 each way.
};

/// While it is open, each frame on show is inspected.
class SidePanel {
public:
    virtual ~SidePanel() = default;

    /// All three live until `close`, which is always called. The calls below come only in between.
    virtual void open(SDL_Window& window, SDL_Renderer& renderer, PanelHost& host) = 0;
    virtual void close() = 0;

    /// Called after `open` if a game is running, and whenever one starts.
    virtual void gameStarted() = 0;

    /// Sees each event first, and a redraw follows. True keeps it from the device and the window's
    /// keys, except that a release always reaches them.
    virtual bool handle(const SDL_Event& event) = 0;
    /// A picture for the LCD in place of the game's, or null. Asked before each `draw`.
    virtual const Surface* picture() = 0;
    /// Called after the device has been drawn. The window presents.
    virtual void draw(const PanelPlaces& places) = 0;
};

} // namespace palmkvm
