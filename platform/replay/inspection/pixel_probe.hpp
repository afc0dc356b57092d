#pragma once

#include "device/bitmap_header.hpp"
#include "device/machine.hpp"
#include "replay/inspection/inspection.hpp"

namespace palmkvm {

/// The index in a Bitmap's array of the word that holds a pixel.
inline int wordHolding(const BitmapHeader& header, Point pixel) {
    return BitmapHeader::size + pixel.y * header.rowBytes() / 2 + pixel.x / wordBits;
}

/// The pixels that one of a Bitmap's words holds. None for a word of its header.
Rect pixelsOfWord(const BitmapHeader& header, int index);

/// Notes the calls that touch one pixel, keeping those from the last one that set it. For a pixel
/// in an array, it keeps the writes to its word in the last frame that has any, from the last copy.
class PixelProbe final : public Observer {
public:
    PixelProbe(const Machine& machine, PixelQuery query);

    void drew(const DrawCall& call) override;
    void wrote(const WordWrite& write) override;
    std::vector<PixelTouch> touches() const { return {touches_.begin(), touches_.end()}; }

private:
    enum class Effect { none, changes, sets };
    Effect effectOf(const DrawCall& call) const;
    bool comesTooLate(Moment moment) const;
    bool pixelInWindow() const { return machine_.display().window(query_.window).pixel(query_.at); }
    bool pixelIn(std::span<const short> words) const;
    void add(PixelTouch touch);

    const Machine& machine_;
    PixelQuery query_;
    std::optional<bool> black_;
    MomentCounter counter_;
    std::deque<PixelTouch> touches_;
};

} // namespace palmkvm
