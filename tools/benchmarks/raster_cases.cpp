// Copies, bitmaps and rectangles through the public API, beside pixRasterop.

#include "benchmarks/harness.hpp"

#include <kvm/kvm.hpp>

#include <fmt/format.h>

#include <random>

namespace palmkvm::bench {
namespace {

using kvm::Graphics;

/// Enough different places that no branch predictor learns them all.
constexpr int placeCount = 1024;
constexpr Point sprite{19, 20};
constexpr std::array<Point, 4> sizes{{{4, 2}, sprite, {64, 64}, {160, 160}}};

enum class Alignment { aligned, shifted, overlapping, overhanging };

/// Three times Leptonica's speed from 64x64 up, twice for a sprite that has to be shifted, and
/// otherwise no slower.
constexpr int targetFor(Point size, bool shiftedSprite) {
    return size.x >= 64 && size.y >= 64 ? 3 : shiftedSprite ? 2 : 1;
}

struct Move {
    Point from;
    Point to;
};

/// Aligned means to Leptonica's 32-bit words, which is its best case.
std::vector<Move> movesFor(Point size, Alignment alignment) {
    std::mt19937 random(seed);
    const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
    const auto place = [&] {
        const Point at{upTo(screenSize - size.x), upTo(screenSize - size.y)};
        return alignment == Alignment::aligned ? Point{at.x / 32 * 32, at.y} : at;
    };
    std::vector<Move> moves;
    while (moves.size() < placeCount) {
        Move move{place(), place()};
        if (alignment == Alignment::overlapping) {
            move.to = move.from + Point{upTo(6) - 3, upTo(2) - 1};
        } else if (alignment == Alignment::overhanging) {
            move.to.x = screenSize - size.x / 2;
        } else if (alignment == Alignment::shifted && size.x == screenSize) {
            move.to.x = upTo(30) - 15;
        }
        if (alignment != Alignment::shifted || (move.to.x - move.from.x) % wordBits != 0) {
            moves.push_back(move);
        }
    }
    return moves;
}

template <class Call>
void forEachMove(benchmark::State& state, const std::vector<Move>& moves, Call call) {
    while (state.KeepRunning()) {
        for (const Move& move : moves) {
            call(move.from, move.to);
        }
    }
}

void addCopy(Point size, Alignment alignment, int mode) {
    constexpr std::array modeNames{"OVERWRITE", "AND", "AND_NOT", "XOR", "OR", "NOT"};
    constexpr std::array alignmentNames{"aligned", "shifted", "overlapping", "overhanging"};
    const std::vector<Move> moves = movesFor(size, alignment);
    const bool overlaps = alignment == Alignment::overlapping;
    compare(fmt::format("copy {}x{} {} {}", size.x, size.y,
                        alignmentNames[static_cast<int>(alignment)], modeNames[mode]),
            targetFor(size, size == sprite && (overlaps || alignment == Alignment::shifted)),
            placeCount, onDevice([=](benchmark::State& state) {
                if (overlaps) {
                    forEachMove(state, moves, [=](Point from, Point to) {
                        Graphics::copyRegion(from.x, from.y, size.x, size.y, to.x, to.y, mode);
                    });
                } else {
                    forEachMove(state, moves, [=](Point from, Point to) {
                        Graphics::copyOffScreenRegion(from.x, from.y, size.x, size.y, to.x, to.y,
                                                      mode, Graphics::OFFSCREEN_WINDOW,
                                                      Graphics::ONSCREEN_WINDOW);
                    });
                }
            }),
            [=](benchmark::State& state) {
                const Picture screen = picture();
                const Picture offscreen = picture();
                PIX* const source = overlaps ? screen.get() : offscreen.get();
                forEachMove(state, moves, [&](Point from, Point to) {
                    pixRasterop(screen.get(), to.x, to.y, size.x, size.y, leptonicaOps[mode],
                                source, from.x, from.y);
                });
            });
}

void addRectangle(Point size, int mode) {
    constexpr std::array names{"", "PLAIN", "GRAY", "ERASE", "INVERT"};
    constexpr std::array ops{0, PIX_SET, PIX_SRC, PIX_CLR, PIX_NOT(PIX_DST)};
    const std::vector<Move> moves =
        movesFor(size, size.x == screenSize ? Alignment::aligned : Alignment::shifted);
    compare(fmt::format("rectangle {}x{} {}", size.x, size.y, names[mode]), targetFor(size, false),
            placeCount, onDevice([=](benchmark::State& state) {
                forEachMove(state, moves, [=](Point, Point to) {
                    Graphics::drawRectangle(to.x, to.y, size.x, size.y, mode, 0);
                });
            }),
            [=](benchmark::State& state) {
                // Gray is a copy from the same place in a picture of the pattern.
                const Picture screen = picture();
                const Picture pattern = mode == Graphics::GRAY ? picture() : nullptr;
                forEachMove(state, moves, [&](Point, Point to) {
                    pixRasterop(screen.get(), to.x, to.y, size.x, size.y, ops[mode], pattern.get(),
                                to.x, to.y);
                });
            });
}

/// Sizes and modes that change at every call, so that neither side can foresee them.
void addMixedCopies() {
    struct Mixed {
        Point size;
        Move move;
        int mode;
    };
    std::mt19937 random(seed);
    std::vector<Mixed> calls(placeCount);
    for (Mixed& call : calls) {
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const Point size{1 + below(40), 1 + below(40)};
        const auto place = [&] {
            return Point{below(screenSize - size.x), below(screenSize - size.y)};
        };
        call = {size, {place(), place()}, below(copyModeCount)};
    }
    compare("copies of any mode and size to 40x40", 1, placeCount,
            onDevice([=](benchmark::State& state) {
                while (state.KeepRunning()) {
                    for (const auto& [size, move, mode] : calls) {
                        Graphics::copyOffScreenRegion(
                            move.from.x, move.from.y, size.x, size.y, move.to.x, move.to.y, mode,
                            Graphics::OFFSCREEN_WINDOW, Graphics::ONSCREEN_WINDOW);
                    }
                }
            }),
            [=](benchmark::State& state) {
                const Picture screen = picture();
                const Picture offscreen = picture();
                while (state.KeepRunning()) {
                    for (const auto& [size, move, mode] : calls) {
                        pixRasterop(screen.get(), move.to.x, move.to.y, size.x, size.y,
                                    leptonicaOps[mode], offscreen.get(), move.from.x, move.from.y);
                    }
                }
            });
}

/// The places are drawn to `perItem` at a time.
void addBitmap(const char* name, Point size, const std::vector<Move>& moves, int perItem = 1) {
    compare(fmt::format("drawBitmap {}", name), targetFor(size, true),
            static_cast<int>(moves.size()) / perItem, onDevice([=](benchmark::State& state) {
                const kvm::Bitmap source = bitmap(size);
                forEachMove(state, moves,
                            [&](Point, Point to) { Graphics::drawBitmap(to.x, to.y, source); });
            }),
            [=](benchmark::State& state) {
                const Picture screen = picture();
                const Picture source = picture(size.x, size.y);
                forEachMove(state, moves, [&](Point, Point to) {
                    pixRasterop(screen.get(), to.x, to.y, size.x, size.y, PIX_SRC, source.get(), 0,
                                0);
                });
            });
}

} // namespace

void addRasterCases() {
    for (const Point size : sizes) {
        for (const auto alignment :
             {Alignment::aligned, Alignment::shifted, Alignment::overlapping}) {
            for (int mode = 0; mode < copyModeCount; ++mode) {
                addCopy(size, alignment, mode);
            }
        }
    }
    addCopy(sizes[0], Alignment::overhanging, Graphics::OR);
    addCopy(sizes[1], Alignment::overhanging, Graphics::OR);
    addMixedCopies();
    addBitmap("15x15", {15, 15}, movesFor({15, 15}, Alignment::shifted));
    addBitmap("19x20", {19, 20}, movesFor({19, 20}, Alignment::shifted));
    addBitmap("64x64", {64, 64}, movesFor({64, 64}, Alignment::shifted));
    std::vector<Move> scrolled;
    std::vector<Move> climbed;
    for (int offset = 0; offset < screenSize; ++offset) {
        scrolled.push_back({.to = {-offset, 0}});
        scrolled.push_back({.to = {screenSize - offset, 0}});
        climbed.push_back({.to = {0, -offset}});
    }
    addBitmap("two 160x144, every offset", {160, 144}, scrolled, 2);
    addBitmap("window of 160x360", {160, 360}, climbed);
    for (const Point size : sizes) {
        for (int mode = Graphics::PLAIN; mode <= Graphics::INVERT; ++mode) {
            addRectangle(size, mode);
        }
    }
}

} // namespace palmkvm::bench
