#pragma once

#include "device/device_time.hpp"
#include "device/display.hpp"

#include <functional>
#include <optional>
#include <string>

namespace palmkvm {

/// A place in a game's source. The text lives in the game's module.
struct SourceLine {
    const char* file = nullptr;
    int line = 0;

    /// Without its folders. There must be a place.
    std::string_view fileName() const {
        const std::string_view path = file;
        return path.substr(path.rfind('/') + 1);
    }
    /// "terrain.cpp:41", or nothing for no place.
    std::string text() const;
};

enum class ThreadId : int {};
enum class BitmapId : int { none };

enum class DrawFunction : std::uint8_t {
    drawLine,
    drawRectangle,
    drawBorder,
    drawString,
    drawBitmap,
    clearScreen,
    copyRegion,
    copyOffScreenRegion,
    setDrawRegion,
    resetDrawRegion
};

/// One Graphics call that has just been carried out.
struct DrawCall {
    DrawFunction function{};
    /// The numbers that the game passed, in order; for drawBitmap x, y, width and height.
    std::array<int, 9> args{};
    std::u16string_view text;
    BitmapId bitmap = BitmapId::none;
    WindowId window = WindowId::screen;
    Rect area; ///< Bounds what it touched, after clipping.
    Micros cost{};
    SourceLine at;
    /// Draws the same on another display. It holds only while the observer is being told.
    std::function<void(Display&)> repaint;
};

enum class Work { drawing, array, other };

/// Hears of what a game does, call by call. Being observed changes nothing that a game can see.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void drew(const DrawCall&) {}
    virtual void spent(Work, Micros, SourceLine) {}
    virtual void wroteBitmap(BitmapId, int /*firstWord*/, int /*count*/) {}
};

} // namespace palmkvm
