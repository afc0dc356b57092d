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
    /// Whether it is a line of the API's own source, as of a widget's.
    bool isInLibrary() const {
        return file != nullptr &&
               std::string_view(file).find("kvm_compat/") != std::string_view::npos;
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

/// What a program can do that shows outside it. A fault is an uncaught exception or a deadlock.
enum class EffectKind : std::uint8_t { drawing, sound, print, write, fault, exit };

enum class Work { drawing, array, other };

/// Hears of what a game does, call by call. Being observed changes nothing that a game can see.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void drew(const DrawCall&) {}
    /// Any effect but drawing.
    virtual void caused(EffectKind, std::string_view /*description*/) {}
    virtual void spent(Work, Micros, SourceLine) {}
    virtual void wroteBitmap(BitmapId, int /*firstWord*/, int /*count*/) {}
};

} // namespace palmkvm
