#pragma once

#include "host/help.hpp"
#include "host/save_slots.hpp"
#include "host/skin.hpp"
#include "host/status.hpp"

namespace palmkvm {

/// All that decides what the window shows, but for a side panel.
struct Scene {
    Shades lcd;
    Look look{};
    ButtonSet pressed;
    Status status;
    std::optional<Help> help;
    std::optional<SaveSlots> saves;

    bool operator==(const Scene&) const = default;
};

/// The window on the desktop: its size, its layout and its drawing.
class View {
public:
    static constexpr Size sizeWithPanel{1280, 800};

    /// A `scale` of 0 suits the display. Throws std::runtime_error where there is no display.
    View(Arrangement arrangement, int scale, bool fullScreen);

    SDL_Window& window() const { return *window_; }
    SDL_Renderer& renderer() const { return *renderer_; }
    Layout layout() const;
    bool hidden() const;
    Micros refreshPeriod() const;
    /// The LCD's scale in points, if the user has sized the window to another than it opened at.
    std::optional<int> chosenScale() const;

    /// Empty for the launcher.
    void setGameTitle(const std::string& title);
    /// Resizes the window to suit.
    void arrange(Arrangement arrangement);
    void setFullScreen(bool on);
    /// Turns a mouse event's position into the layout's pixels.
    SDL_Event inPixels(SDL_Event event) const;
    /// For when the renderer has lost them.
    void dropTextures();

    /// The caller may draw more, and then presents.
    void draw(const Scene& scene);

private:
    Size size() const;
    Size outputSize() const;
    int density() const;
    bool sizedByDesktop() const;
    void resize(Size size);

    Arrangement arrangement_;
    int openingScale_;
    /// While the panel is open, what to go back to.
    int scaleWithoutPanel_;
    sdl::Owned<SDL_Window> window_;
    sdl::Owned<SDL_Renderer> renderer_;
    std::optional<Skin> skin_;
};

} // namespace palmkvm
