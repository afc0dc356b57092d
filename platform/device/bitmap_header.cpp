#include "device/bitmap_header.hpp"

#include <fmt/format.h>

namespace palmkvm {

std::string BitmapHeader::describeFault() const {
    switch (fault()) {
    case Fault::none:
        break;
    case Fault::noHeader:
        return fmt::format("the Bitmap's array is too short: {} words, and the header alone is {}",
                           words_.size(), size);
    case Fault::negativeSize:
        return fmt::format("the Bitmap's header gives a negative size, {}x{}", width(), height());
    case Fault::rowBytes:
        return fmt::format("the Bitmap's header gives {} bytes a row, but a width of {} needs an "
                           "even number, at least {}",
                           rowBytes(), width(), (width() + wordBits - 1) / wordBits * 2);
    case Fault::tooShort:
        return fmt::format("the Bitmap's array is too short: {} words, and its header ({} rows of "
                           "{} bytes) needs {}",
                           words_.size(), height(), rowBytes(), wordsNeeded());
    case Fault::depth:
        return fmt::format("the Bitmap has a depth of {} bits a pixel, and only 1 is supported",
                           depth());
    case Fault::compressed:
        return "the Bitmap is compressed, which is not supported; `palmkvm bitmap` unpacks it";
    case Fault::colour:
        return "the Bitmap has a colour table, which is not supported";
    }
    return {};
}

} // namespace palmkvm
