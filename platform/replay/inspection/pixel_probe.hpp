#pragma once

#include "device/bitmap_header.hpp"
#include "device/machine.hpp"
#include "replay/inspection/inspection.hpp"

namespace palmkvm {

/// The index in a Bitmap's array of the word that holds a pixel.
inline int wordHolding(const BitmapHeader& header, Point pixel) {
    return BitmapHeader::size + pixel.y * header.rowBytes() / 2 + pixel.x / wordBits;
}

/// Notes the calls that touch one pixel, keeping those from the last one that set it. For a
/// Bitmap's pixel, it keeps the writes to its word in the last frame that has any.
class PixelProbe final : public Observer {
public:
    PixelProbe(const Machine& machine, PixelQuery query);

    void drew(const DrawCall& call) override;
    void wroteBitmap(BitmapId written, int firstWord, int count) override;
    std::vector<PixelTouch> touches() const { return {touches_.begin(), touches_.end()}; }

private:
    enum class Effect { none, changes, sets };
    Effect effectOf(const DrawCall& call) const;
    /// The queried Bitmap, if it exists and has such a pixel.
    std::optional<BitmapHeader> bitmap() const;
    bool pixel() const;
    void add(PixelTouch touch);

    const Machine& machine_;
    PixelQuery query_;
    bool black_;
    MomentCounter counter_;
    std::deque<PixelTouch> touches_;
};

} // namespace palmkvm
