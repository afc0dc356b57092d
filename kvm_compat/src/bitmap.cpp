#include "runtime.hpp"

#include "device/bitmap_header.hpp"
#include "device/heap.hpp"

#include <kvm/bitmap.hpp>

namespace kvm {
namespace {

using Access = detail::ArrayAccess;
using palmkvm::BitmapHeader;

Array<short> wordsFrom(int widthInBytes, const Array<byte>& pixels) {
    if (widthInBytes == 0) {
        detail::raise<ArithmeticException>("a Bitmap 0 bytes wide");
    }
    const int rows = pixels.length() / widthInBytes;
    if (widthInBytes < 0 || widthInBytes > INT16_MAX / 8 || rows > INT16_MAX) {
        detail::raise<IllegalArgumentException>(
            "a Bitmap {} bytes wide and {} rows high does not fit its header", widthInBytes, rows);
    }
    const int stride = (widthInBytes + 1) / 2;
    Array<short> data(BitmapHeader::size + rows * stride);
    short* const words = Access::elements(data);
    words[0] = static_cast<short>(widthInBytes * 8);
    words[1] = static_cast<short>(rows);
    words[2] = static_cast<short>(stride * 2);
    const byte* from = Access::elements(pixels);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < widthInBytes; ++x) {
            short& word = words[BitmapHeader::size + y * stride + x / 2];
            word = static_cast<short>(word | (*from++ & 0xFF) << (x % 2 == 0 ? 8 : 0));
        }
    }
    return data;
}

int headerWord(const Array<short>& data, int index, Site site) {
    detail::chargeCall(site);
    if (!data) {
        detail::throwNull("Bitmap");
    }
    if (index >= data.length()) {
        detail::throwBadAccess(&Access::block(data), index, site);
    }
    return Access::elements(data)[index];
}

} // namespace

Bitmap::Bitmap(Array<short> data, Site site) : data_(std::move(data)) {
    detail::chargeCall(site);
    detail::ArrayBlock& block = Access::block(data_);
    if (block.bitmapId == 0) {
        palmkvm::Heap& heap = palmkvm::heap();
        block.bitmapId = ++heap.bitmapsMade;
        heap.bitmaps[palmkvm::BitmapId{block.bitmapId}] = {
            detail::idOf(block),
            {Access::elements(data_), static_cast<std::size_t>(block.length)},
            detail::lineOf(site)};
    }
}

Bitmap::Bitmap(int widthInBytes, const Array<byte>& pixels, Site site)
    : Bitmap(wordsFrom(widthInBytes, pixels), site) {}

int Bitmap::getWidth(Site site) const {
    return headerWord(data_, 0, site);
}

int Bitmap::getRows(Site site) const {
    return headerWord(data_, 1, site);
}

} // namespace kvm
