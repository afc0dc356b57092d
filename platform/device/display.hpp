#pragma once

#include "device/canvas.hpp"

namespace palmkvm {

enum class WindowId : std::uint8_t { screen, offscreen };

/// The two windows, and the draw region, which limits the screen alone.
class Display {
public:
    explicit Display(const Raster& raster) : raster_(raster) {}

    const Surface& window(WindowId id) const { return windows_[index(id)]; }
    Surface& window(WindowId id) { return windows_[index(id)]; }
    const Surface& screen() const { return window(WindowId::screen); }
    const Raster& raster() const { return raster_; }

    Canvas canvas(WindowId id = WindowId::screen) {
        return Canvas(windows_[index(id)], clips_[index(id)], raster_);
    }

    Rect clip(WindowId id) const { return clips_[index(id)]; }

    void setDrawRegion(Rect region) { clips_[index(WindowId::screen)] = region & screenBounds; }

private:
    static constexpr std::size_t index(WindowId id) { return static_cast<std::size_t>(id); }

    std::array<Surface, 2> windows_;
    std::array<Rect, 2> clips_{screenBounds, screenBounds};
    Raster raster_;
};

} // namespace palmkvm
