#pragma once

#include "device/raster.hpp"

#include <span>
#include <string>

namespace palmkvm {

/// The eight words that open a Bitmap's array, decoded, and whether the array bears them out.
class BitmapHeader {
public:
    static constexpr int size = 8;
    static constexpr Word compressedFlag = 0x8000, colourTableFlag = 0x4000;
    enum class Fault {
        none,
        noHeader,
        negativeSize,
        rowBytes,
        tooShort,
        depth,
        compressed,
        colour
    };

    /// `words` may be of any length.
    explicit BitmapHeader(std::span<const short> words) : words_(words) {}

    int width() const { return words_[0]; }
    int height() const { return words_[1]; }
    int rowBytes() const { return words_[2]; }
    Word flags() const { return static_cast<Word>(words_[3]); }
    int depth() const { return std::max(1, static_cast<Word>(words_[4]) >> 8); }
    int version() const { return words_[4] & 0xFF; }

    Fault fault() const {
        if (words_.size() < size) {
            return Fault::noHeader;
        }
        if ((width() | height()) < 0) {
            return Fault::negativeSize;
        }
        if (depth() != 1) {
            return Fault::depth;
        }
        if ((flags() & (compressedFlag | colourTableFlag)) != 0) {
            return (flags() & compressedFlag) != 0 ? Fault::compressed : Fault::colour;
        }
        if (rowBytes() % 2 != 0 || rowBytes() * 8 < width()) {
            return Fault::rowBytes;
        }
        return words_.size() < wordsNeeded() ? Fault::tooShort : Fault::none;
    }

    /// The fault in words; empty for none.
    std::string describeFault() const;

    /// These two need a header without fault.
    BitmapRows pixels() const {
        return {reinterpret_cast<const Word*>(words_.data()) + size, stride()};
    }
    bool pixel(Point p) const {
        return (pixels().words[p.y * stride() + p.x / wordBits] & bitAt(p.x)) != 0;
    }

private:
    int stride() const { return rowBytes() >> 1; }
    std::size_t wordsNeeded() const { return size + height() * stride(); }

    std::span<const short> words_;
};

} // namespace palmkvm
