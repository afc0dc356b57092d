#pragma once

#include "device/device_time.hpp"
#include "device/display.hpp"

#include <functional>
#include <optional>
#include <span>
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
/// Arrays of 16-bit words are numbered as they are made, so the number holds in every replay.
enum class ArrayId : std::int64_t { none };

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

/// A place in an array of 16-bit words.
struct WordPlace {
    ArrayId array = ArrayId::none;
    BitmapId bitmap = BitmapId::none; ///< That views the array, if one does.
    std::span<const short> words;     ///< All of the array.
    int index = 0;
};

/// An assignment to a word, or a `System.arraycopy` of some, that has just been carried out.
struct WordWrite {
    WordPlace to;
    int count = 1;
    std::optional<WordPlace> copiedFrom;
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
    virtual void wrote(const WordWrite&) {}
    /// Whether it is to hear of each charge of device time, which slows a run several times over.
    virtual bool countsTime() const { return false; }
    /// The line may be one of the API's own: see Machine::blame.
    virtual void spent(Work, Micros, SourceLine) {}
};

} // namespace palmkvm
