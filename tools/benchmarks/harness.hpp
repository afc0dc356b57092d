#pragma once

#include "common/bitmap_words.hpp"
#include "device/machine.hpp"

#include <kvm/bitmap.hpp>

#include <benchmark/benchmark.h>
#include <leptonica/allheaders.h>

#include <memory>

namespace palmkvm::bench {

using Body = std::function<void(benchmark::State&)>;

/// One iteration of a body does `items` of the thing that is timed.
void add(const std::string& name, int items, const Body& body);
/// Two bodies that do the same work, which the report sets side by side. Ours is to be at least
/// `target` times as fast.
void compare(const std::string& name, int target, int items, const Body& ours,
             const Body& leptonica);

/// Makes a body the main thread of a device, with time, frames and scheduling all going on.
Body onDevice(Body body);

struct PixDeleter {
    void operator()(PIX* pix) const { pixDestroy(&pix); }
};
using Picture = std::unique_ptr<PIX, PixDeleter>;

inline Picture picture(int width = screenSize, int height = screenSize) {
    return Picture(pixCreate(width, height, 1));
}

inline kvm::Bitmap bitmap(Point size) {
    return kvm::Bitmap(arcade::blankPicture(size.x, size.y));
}

/// Leptonica's operation for each copy mode.
constexpr std::array<int, copyModeCount> leptonicaOps{
    PIX_SRC,           PIX_SRC& PIX_DST,  PIX_NOT(PIX_SRC) & PIX_DST,
    PIX_SRC ^ PIX_DST, PIX_SRC | PIX_DST, PIX_NOT(PIX_SRC)};

/// Any positions and sizes come from this, which `--seed=N` sets.
extern std::uint32_t seed;

void addRasterCases();
void addGameCases();
void addPanelCases();
void addOtherCases();

} // namespace palmkvm::bench
