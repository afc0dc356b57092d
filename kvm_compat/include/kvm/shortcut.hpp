#pragma once

// The way of the usual rectangle or copy, from a game straight to the raster kernel. A game does
// not name it, but a built module relies on its layout: a change here raises PALMKVM_API_VERSION.

#include <kvm/meter.hpp>
#include <kvm/site.hpp>

#include <array>
#include <cstddef>

namespace kvm::detail {

/// Most calls need no clipping, have no observer, and end before anything else is due. Passing
/// their arguments would take as long as drawing them, so they are inlined, and work from these
/// tables of what the library would have done. For any other call, `fill` and `copy` only return
/// false.
struct Shortcut {
    using Word = std::uint16_t;
    using Pixels = std::ptrdiff_t;
    using Fill = void (*)(Pixels x, Pixels y, Pixels width, Pixels height, Word* window);
    using Copy = void (*)(Pixels fromX, const Word* fromRow, Pixels width, Pixels height, Pixels x,
                          Word* row);

    static constexpr unsigned windowSize = 160, drawingModes = 5, copyModes = 6;

    struct Range {
        unsigned start;
        std::size_t length;

        /// False for a count of 0. What is negative as an int is huge here.
        [[gnu::always_inline]] constexpr bool holds(unsigned first, unsigned count) const {
            return std::size_t{first - start} + (count - 1) < length;
        }
    };
    struct Window {
        Word* words;  ///< The first column's.
        Range across; ///< The clip,
        Range down;   ///< both ways.
    };
    struct Width {
        std::array<std::uint16_t, 16> rowCosts; ///< By where in its word the row starts.
        // By mode, then by the class of the height.
        std::array<std::array<Fill, 4>, drawingModes> fills;
        std::array<std::array<Copy, 4>, copyModes> copies;
    };

    std::array<Window, 2> windows;
    std::int64_t callCost;
    /// What counts a call in `meter::drawing`.
    std::int64_t tally;
    std::array<std::uint8_t, windowSize> heightClasses; ///< From 1.
    std::array<Width, windowSize> widths;               ///< From 1.

    [[gnu::always_inline]] bool fill(unsigned x, unsigned y, unsigned width, unsigned height,
                                     unsigned mode, Site site) const {
        if (mode >= drawingModes || !pay(windows[0], x, y, width, height, site)) [[unlikely]] {
            return false;
        }
        widths[width - 1].fills[mode][heightClasses[height - 1]](x, y, width, height,
                                                                 windows[0].words);
        return true;
    }

    [[gnu::always_inline]] bool copy(unsigned fromX, unsigned fromY, unsigned width,
                                     unsigned height, unsigned x, unsigned y, unsigned mode,
                                     int fromWindow, int window, Site site) const {
        constexpr Range whole{0, windowSize};
        const Window& from = windows[fromWindow != 0 ? 1 : 0];
        const Window& to = windows[window != 0 ? 1 : 0];
        if (mode >= copyModes || !whole.holds(fromX, width) || !whole.holds(fromY, height) ||
            !pay(to, x, y, width, height, site)) [[unlikely]] {
            return false;
        }
        widths[width - 1].copies[mode][heightClasses[height - 1]](fromX, from.words + fromY, width,
                                                                  height, x, to.words + y);
        return true;
    }

private:
    [[gnu::always_inline]] bool pay(const Window& window, unsigned x, unsigned y, unsigned width,
                                    unsigned height, Site site) const {
        namespace meter = palmkvm::meter;
        if (meter::drawing == 0 || !window.across.holds(x, width) || !window.down.holds(y, height))
            [[unlikely]] {
            return false;
        }
        const std::int64_t cost =
            callCost + std::int64_t{height} * widths[width - 1].rowCosts[x % 16];
        if (meter::left <= cost) [[unlikely]] {
            return false;
        }
        meter::left -= cost;
        meter::drawing += cost + tally;
        meter::lastCall = {site.file, site.line};
        return true;
    }
};

extern Shortcut shortcut;

} // namespace kvm::detail
