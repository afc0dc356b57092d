#include "bitmap/bitmap_arrays.hpp"

#include "bitmap/error.hpp"
#include "bitmap/palm_bitmap.hpp"
#include "device/bitmap_header.hpp"

namespace palmkvm::bitmap {

Picture fromShorts(Elements shorts) {
    Bytes bytes;
    for (const std::int32_t word : shorts) {
        constexpr std::size_t flagsOffset = 6;
        const int ignored = bytes.size() == flagsOffset ? palmTransparencyFlag : 0; // by drawBitmap
        appendBigEndian(bytes, static_cast<std::uint16_t>(word & ~ignored));
    }
    return decodePalm(bytes);
}

Picture fromBytes(Elements bytes, int widthInBytes) {
    if (widthInBytes <= 0 || widthInBytes > Picture::sideLimit / 8) {
        throw BadArt("a Bitmap {} bytes wide", widthInBytes);
    }
    const int height = static_cast<int>(bytes.size()) / widthInBytes;
    Picture::checkSize(widthInBytes * 8, height);
    return unpackRows(Bytes(bytes.begin(), bytes.end()), widthInBytes * 8, height, widthInBytes);
}

bool opensWithHeader(Elements shorts) {
    const Words words(shorts.begin(), shorts.end());
    const BitmapHeader header(words);
    return header.fault() == BitmapHeader::Fault::none && header.width() > 0 &&
           header.height() > 0 && header.rowBytes() * 8 < header.width() + 2 * wordBits &&
           header.flags() == 0 && header.version() <= 2 && words[BitmapHeader::size - 1] == 0;
}

} // namespace palmkvm::bitmap
