#pragma once

// What the debugger can learn of a run. These are plain values that cross between processes.

#include "device/controls.hpp"
#include "device/frame.hpp"
#include "device/introspector.hpp"
#include "replay/inspection/moment.hpp"

#include <set>

namespace palmkvm {

/// Calls `visit(column, y)` for each word of a Surface that an area touches.
template <class Visit>
void forEachWord(Rect area, Visit visit) {
    for (int column = area.left / wordBits; column * wordBits < area.right; ++column) {
        for (int y = area.top; y < area.bottom; ++y) {
            visit(column, y);
        }
    }
}

/// A DrawCall that outlives the moment.
struct LoggedCall {
    DrawFunction function{};
    std::array<int, 9> args{};
    std::string text; ///< UTF-8
    BitmapId bitmap = BitmapId::none;
    WindowId window = WindowId::screen;
    Rect area;
    Micros time{};
    Micros cost{};
    ThreadId thread{};
    std::string at;        ///< File and line.
    std::size_t stack = 0; ///< Among an Inspection's.
};

struct BitmapState {
    BitmapId id{};
    ArrayId array{};
    std::string madeAt;
    std::vector<short> words;
    std::vector<int> written; ///< Indices of the words written in this frame, in order of writing.
    std::optional<Moment> firstWrite;
};

/// The API calls and array accesses made from somewhere, and the device time that they took.
struct Cost {
    int calls = 0;
    Micros drawing{};
    Micros arrays{};
    Micros other{};

    Micros total() const { return drawing + arrays + other; }
    Cost& operator+=(const Cost& more);
};

struct LineCost : Cost {
    std::string at;
};

struct StackCost : Cost {
    std::vector<StackLevel> levels; ///< Innermost first. None without debug information.
    std::optional<Moment> firstWrite;
};

struct ThreadInfo {
    ThreadId id{};
    std::string name;
    ThreadState state{};
    int priority = 0;
    Micros wakeAt{};
    std::string lastCall;
};

/// One frame in full, and the device as that frame left it.
struct Inspection {
    FrameNumber frame = 0;
    std::array<Surface, 2> before; ///< By WindowId.
    std::vector<LoggedCall> calls;
    std::vector<Word> drawn; ///< What each call in turn left in the words of its area.
    std::vector<BitmapState> bitmaps;
    std::vector<LineCost> lines;   ///< The costliest first.
    std::vector<StackCost> stacks; ///< In the order in which they were first met.
    std::vector<ThreadInfo> threads;
    std::vector<Event> events; ///< Queued, and not yet handled.

    /// `window` is the call's own, just after it.
    void add(LoggedCall call, const Surface& window);
    /// A window as it was once the first `count` calls had been made.
    Surface windowAfter(WindowId window, std::size_t count) const;
};

/// One thing that a program has done that shows outside it, in brief.
struct Effect {
    EffectKind kind{};
    FrameNumber frame = 0;
    Micros time{};
    std::uint64_t digest = 0; ///< Of all that it did: for a drawing call, the pixels too.
    std::uint64_t place = 0;  ///< Stands for its source line.
    Rect label;               ///< Where it has put text or a border on the screen.

    bool matches(const Effect& other) const {
        return kind == other.kind && time == other.time && digest == other.digest;
    }
};

/// The same in full.
struct EffectDetail {
    std::optional<LoggedCall> call;
    std::string text; ///< Of any other kind.
    std::string at;
    Surface window; ///< Just after it: the one that it drew on, or else the screen.
};

/// Asks who drew a pixel, as it was at a moment, or for a write, just before it.
struct PixelQuery {
    WindowId window = WindowId::screen;
    /// If there is one, the pixel is not a window's, but the bit of that word that `at.x` gives.
    ArrayId array = ArrayId::none;
    int word = 0;
    BitmapId bitmap = BitmapId::none; ///< That shows the word as pixels, `at` among them.
    Point at;
    Moment moment;

    bool isInWindow() const { return array == ArrayId::none; }
};

/// A drawing call that covers a pixel, or a write to the word that holds it.
struct PixelTouch {
    /// A history goes back this far at most, as under a cursor that has blinked by XOR for hours.
    static constexpr std::size_t historyLimit = 1000;

    Moment moment;
    LoggedCall call; ///< For a write, only its line.
    /// It is not known at the first write seen to an array that no Bitmap was viewing.
    std::optional<bool> before;
    bool after = false;
    bool sets = false; ///< What came before makes no difference.
    /// The bit of an array that a drawBitmap or an arraycopy read.
    std::optional<PixelQuery> source;
};

struct LineBreakpoint {
    std::string file; ///< As a StackLevel has it.
    int line = 0;

    bool operator==(const LineBreakpoint&) const = default;
    bool operator<(const LineBreakpoint& other) const {
        return std::tie(file, line) < std::tie(other.file, other.line);
    }
};

/// Play stops at the end of a frame in which one of these holds.
struct Breakpoints {
    std::optional<FrameNumber> frame;
    std::optional<Rect> change; ///< These pixels differ from the last frame's.
    std::optional<BitmapId> write;
    std::optional<Micros> busyOver;
    bool uncaught = false;
    std::set<LineBreakpoint> lines; ///< An API call or array access has one of them on its stack.

    /// The first of the levels that has a breakpoint, or null.
    const StackLevel* lineAmong(std::span<const StackLevel> levels) const;
    bool operator==(const Breakpoints&) const = default;
};

/// "terrain.cpp:41"
std::string placeOf(const StackLevel& level);

} // namespace palmkvm
