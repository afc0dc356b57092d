#include "host/view.hpp"

#include "host/painter.hpp"

#include <unistd.h>

namespace palmkvm {
namespace {

/// Video is never shut down. On X11, SDL wakes itself over a second connection; a late message
/// there finds the window gone, and closing that connection then makes Xlib exit with status 1.
void startVideo() {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // With no display, SDL falls back on a driver that shows nothing.
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 ||
        (std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen" &&
         SDL_getenv("SDL_VIDEODRIVER") == nullptr)) {
        throw std::runtime_error("there is no display to open a window on; "
                                 "use --headless to run a game without one");
    }
}

/// With no GPU, Mesa stands in for one at four times the cost of SDL's own drawing. Only X11 lets
/// SDL do without it.
void avoidEmulatedGpu() {
    const auto there = [](const char* device) { return access(device, F_OK) == 0; };
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11" && !there("/dev/dri") &&
        !there("/dev/nvidiactl")) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

SDL_Rect usableBounds(int display) {
    SDL_Rect bounds{0, 0, 1024, 768};
    SDL_GetDisplayUsableBounds(display, &bounds);
    return bounds;
}

/// The scale nearest to `wanted` that fits the display. For 0, that is 3, or more on a display that
/// would dwarf it.
int suitableScale(int wanted, bool skin, int display) {
    constexpr int titleBar = 48;
    const SDL_Rect room = usableBounds(display);
    if (wanted > 0) {
        return std::min(wanted, Layout::scaleFor({room.w, room.h}, skin));
    }
    const auto fitting = [&](int height) { return Layout::scaleFor({room.w, height}, true); };
    return std::max(std::min(3, fitting(room.h - titleBar)), fitting(room.h * 7 / 10));
}

} // namespace

View::View(Arrangement arrangement, int scale, bool fullScreen) : arrangement_(arrangement) {
    startVideo();
    avoidEmulatedGpu();
    openingScale_ = scaleWithoutPanel_ = suitableScale(scale, arrangement.skin, 0);
    const Size size =
        arrangement.panel ? sizeWithPanel : Layout::sizeFor(openingScale_, arrangement.skin);
    // Hidden at first, since making the renderer may make the window anew.
    window_ = sdl::own(
        SDL_CreateWindow("palmkvm", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                         size.height,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
        "open a window");
    renderer_ = sdl::own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC),
                         "draw in the window");
    arrange(arrangement);
    setFullScreen(fullScreen);
    SDL_ShowWindow(window_.get());
}

Size View::size() const {
    Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

Size View::outputSize() const {
    Size size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    return size;
}

int View::density() const {
    return std::max(outputSize().width / std::max(size().width, 1), 1);
}

Layout View::layout() const {
    return {outputSize(), arrangement_, density()};
}

bool View::hidden() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

bool View::sizedByDesktop() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) !=
           0;
}

Micros View::refreshPeriod() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return Micros(1s) / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

std::optional<int> View::chosenScale() const {
    const int scale = arrangement_.panel || sizedByDesktop() ? scaleWithoutPanel_
                                                             : Layout(size(), arrangement_).scale();
    return scale != openingScale_ ? std::optional(scale) : std::nullopt;
}

void View::arrange(Arrangement arrangement) {
    scaleWithoutPanel_ = chosenScale().value_or(openingScale_);
    const Arrangement before = std::exchange(arrangement_, arrangement);
    const Size least = Layout::sizeFor(1, arrangement.skin);
    SDL_SetWindowMinimumSize(window_.get(), least.width, least.height);
    if (sizedByDesktop()) {
        return;
    }
    if (arrangement.panel && !before.panel) {
        resize(sizeWithPanel);
    } else if (!arrangement.panel &&
               (before.panel || Layout(size(), arrangement).scale() < scaleWithoutPanel_)) {
        const int display = SDL_GetWindowDisplayIndex(window_.get());
        resize(Layout::sizeFor(suitableScale(scaleWithoutPanel_, arrangement.skin, display),
                               arrangement.skin));
    }
}

/// The window stays where it is, but for keeping on the display.
void View::resize(Size size) {
    Point at;
    SDL_GetWindowPosition(window_.get(), &at.x, &at.y);
    const SDL_Rect room = usableBounds(SDL_GetWindowDisplayIndex(window_.get()));
    const Point inside{std::max(std::min(at.x, room.x + room.w - size.width), room.x),
                       std::max(std::min(at.y, room.y + room.h - size.height), room.y)};
    SDL_SetWindowSize(window_.get(), size.width, size.height);
    if (inside != at) {
        SDL_SetWindowPosition(window_.get(), inside.x, inside.y);
    }
}

void View::setGameTitle(const std::string& title) {
    SDL_SetWindowTitle(window_.get(), (title.empty() ? "palmkvm" : title + " - palmkvm").c_str());
}

void View::setFullScreen(bool on) {
    scaleWithoutPanel_ = chosenScale().value_or(openingScale_);
    SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

SDL_Event View::inPixels(SDL_Event event) const {
    const auto convert = [&](Sint32& x, Sint32& y) {
        const Point pixel = toPixels({x, y}, size(), outputSize());
        x = pixel.x;
        y = pixel.y;
    };
    if (event.type == SDL_MOUSEMOTION) {
        convert(event.motion.x, event.motion.y);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        convert(event.button.x, event.button.y);
    }
    return event;
}

void View::dropTextures() {
    skin_.reset();
}

void View::draw(const Scene& scene) {
    const Layout places = layout();
    // Only what the skin leaves bare: with no GPU, clearing the rest is a good part of the work.
    const Size all = outputSize();
    const Rect skin = places.skin();
    const Painter painter(*renderer_, {0, 0, all.width, all.height}, 1);
    for (const Rect bare :
         {Rect{0, 0, all.width, skin.top}, Rect{0, skin.bottom, all.width, all.height},
          Rect{0, skin.top, skin.left, skin.bottom},
          Rect{skin.right, skin.top, all.width, skin.bottom}}) {
        if (!bare.empty()) {
            painter.fill(bare, backdrop);
        }
    }
    if (!skin.empty()) {
        if (!skin_ || !skin_->suits(places, scene.look)) {
            skin_.emplace(*renderer_, places, scene.look);
        }
        skin_->draw(places, scene.pressed);
    }
    painter.picture(scene.lcd, scene.look, places.lcd());
    drawStatus(*renderer_, places, scene.status);
    if (scene.help) {
        scene.help->draw(*renderer_);
    }
    if (scene.saves) {
        scene.saves->draw(*renderer_, scene.look);
    }
}

} // namespace palmkvm
