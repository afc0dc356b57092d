#include "bitmap/extraction.hpp"

#include "bitmap/error.hpp"
#include "bitmap/palm_bitmap.hpp"
#include "device/pdb.hpp"
#include "originals/prc.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace palmkvm::bitmap {
namespace {

/// A class file may call a field "../x", or anything else.
std::string fitForFile(std::string_view text) {
    constexpr std::size_t roomForName = 100;
    std::string name(text.substr(0, roomForName));
    std::replace_if(
        name.begin(), name.end(), [](unsigned char c) { return c < ' ' || c == '/' || c == '\\'; },
        '_');
    if (name.empty() || name[0] == '.') {
        name.insert(0, "_");
    }
    return name;
}

} // namespace

void Extraction::add(std::string_view name, std::string_view place,
                     const std::function<Picture()>& decode, std::string_view origin) {
    Picture picture;
    try {
        picture = decode();
        if (picture.bounds().empty()) {
            throw BadArt("it has no pixels");
        }
    } catch (const std::runtime_error& error) {
        skip(place, error.what());
        return;
    }
    keep({fitForFile(name), std::move(picture), origin.empty() ? "" : fitForFile(origin)});
}

void Extraction::merge(const Extraction& other, std::string_view origin, std::string_view place) {
    for (NamedPicture each : other.pictures_) {
        if (each.origin.empty() && !origin.empty()) {
            each.origin = fitForFile(origin);
        }
        keep(std::move(each));
    }
    for (const std::string& cause : other.skipped_) {
        skip(place, cause);
    }
}

std::vector<NamedPicture> Extraction::pictures() const {
    // Names that differ only in case are one file on some disks.
    std::map<std::string, std::set<std::string>> origins;
    for (const NamedPicture& each : pictures_) {
        origins[boost::to_lower_copy(each.name)].insert(each.origin);
    }
    std::map<std::string, int> uses;
    std::vector<NamedPicture> named = pictures_;
    for (NamedPicture& each : named) {
        if (origins[boost::to_lower_copy(each.name)].size() > 1) {
            each.name = each.qualifiedName();
        }
        while (const int earlier = uses[boost::to_lower_copy(each.name)]++) {
            each.name += fmt::format("_{}", earlier + 1);
        }
    }
    return named;
}

void Extraction::keep(NamedPicture found) {
    requireRoom();
    pixels_ += found.picture.width() * found.picture.height();
    if (pixels_ > pixelLimit) {
        throw BadArt("the bitmaps are past the limit of {} pixels in all", pixelLimit);
    }
    pictures_.push_back(std::move(found));
}

void Extraction::skip(std::string_view place, std::string_view cause) {
    requireRoom();
    skipped_.push_back(place.empty() ? std::string(cause) : fmt::format("{}: {}", place, cause));
}

void Extraction::requireRoom() const {
    if (pictures_.size() + skipped_.size() == countLimit) {
        throw BadArt("it is past the limit of {} bitmaps", countLimit);
    }
}

Extraction extractFromPrc(ByteSpan file, Shading shading) {
    const Pdb pdb = parsePdb(file);
    if (!pdb.holdsResources()) {
        throw BadArt("it is a database of records, not of resources");
    }
    Extraction found;
    bool java = false;
    for (const PdbItem& item : pdb.items) {
        java = java || item.type == fourCc("Clas");
        for (const std::string_view type : {"Tbmp", "tAIB"}) {
            if (item.type == fourCc(type)) {
                found.add(fmt::format("{}{}", type, item.id), fmt::format("{} {}", type, item.id),
                          [&] { return decodePalm(item.data, shading); });
            }
        }
    }
    if (java) {
        found.merge(extractFromClasses(originals::parsePrc(file).archive.classes), {}, {});
    }
    return found;
}

} // namespace palmkvm::bitmap
