#include "bitmap/extraction.hpp"

#include "bitmap/error.hpp"
#include "bitmap/palm_bitmap.hpp"
#include "device/pdb.hpp"

#include <boost/algorithm/string/case_conv.hpp>

namespace palmkvm::bitmap {

void Extraction::add(std::string_view name, std::string_view place,
                     const std::function<Picture()>& decode) {
    if (pictures_.size() + skipped_.size() == countLimit) {
        throw BadArt("it is past the limit of {} bitmaps", countLimit);
    }
    Picture picture;
    try {
        picture = decode();
        if (picture.bounds().empty()) {
            throw BadArt("it has no pixels");
        }
    } catch (const std::runtime_error& error) {
        skipped_.push_back(fmt::format("{}: {}", place, error.what()));
        return;
    }
    pixels_ += picture.width() * picture.height();
    if (pixels_ > pixelLimit) {
        throw BadArt("its bitmaps are past the limit of {} pixels in all", pixelLimit);
    }
    // Names that differ only in case are one file on some disks.
    constexpr std::size_t roomForName = 100;
    std::string unique(name.substr(0, roomForName));
    while (const int earlier = uses_[boost::to_lower_copy(unique)]++) {
        unique += fmt::format("_{}", earlier + 1);
    }
    pictures_.push_back({unique, std::move(picture)});
}

Extraction extractFromPrc(ByteSpan file) {
    const Pdb pdb = parsePdb(file);
    if (!pdb.holdsResources()) {
        throw BadArt("it is a database of records, not of resources");
    }
    Extraction found;
    for (const PdbItem& item : pdb.items) {
        for (const std::string_view type : {"Tbmp", "tAIB"}) {
            if (item.type == fourCc(type)) {
                found.add(fmt::format("{}{}", type, item.id), fmt::format("{} {}", type, item.id),
                          [&] { return decodePalm(item.data); });
            }
        }
    }
    return found;
}

} // namespace palmkvm::bitmap
