#include "bitmap/art_header.hpp"

#include "bitmap/error.hpp"
#include "bitmap/names.hpp"
#include "device/bitmap_header.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace palmkvm::bitmap {
namespace {

/// The header on a line, then each row on its own.
std::string arrayOf(std::string_view name, const Picture& picture) {
    const Words words = toWords(picture);
    std::string text = fmt::format("inline const ::kvm::Array<short> {}{{\n", name);
    std::span rest(words);
    for (std::size_t count = BitmapHeader::size; !rest.empty(); count = words[2] / 2) {
        text += fmt::format("    {},\n", fmt::join(rest.first(count), ", "));
        rest = rest.subspan(count);
    }
    return text + "};\n";
}

std::string fieldsOf(Rect place) {
    return fmt::format("{}, {}, {}, {}", place.left, place.top, place.width(), place.height());
}

std::string valueOf(const PlacedImage& image) {
    return fmt::format("{{{}, {}, {}}}", fieldsOf(image.place), image.offset.x, image.offset.y);
}

std::string constantOf(const SheetEntry& entry) {
    std::vector<std::string> cells;
    for (std::size_t i = 0; i < entry.images.size(); i += entry.sprite ? 2 : 1) {
        cells.push_back(entry.sprite ? fmt::format("{{{}, {}, {}, {}}}", entry.cell.width(),
                                                   entry.cell.height(), valueOf(entry.images[i]),
                                                   valueOf(entry.images[i + 1]))
                                     : fmt::format("{{{}}}", fieldsOf(entry.images[i].place)));
    }
    const std::string_view type = entry.sprite ? "::kvm::Sprite" : "::kvm::Tile";
    if (!entry.strip) {
        return fmt::format("inline constexpr {} {}{};\n", type, entry.name, cells.at(0));
    }
    return fmt::format("inline constexpr ::std::array<{}, {}> {}{{{{\n    {},\n}}}};\n", type,
                       cells.size(), entry.name, fmt::join(cells, ",\n    "));
}

} // namespace

void ArtHeader::add(const std::string& name, const Picture& picture) {
    if (picture.has(Ink::clear)) {
        body_ += '\n' + arrayOf(claim(name + "Or"), picture.orImage());
        body_ += arrayOf(claim(name + "And"), picture.andImage());
    } else {
        body_ += '\n' + arrayOf(claim(name), picture);
    }
}

void ArtHeader::add(const std::string& name, const Sheet& sheet) {
    body_ += fmt::format("\nnamespace {} {{\n", claim(name));
    for (const SheetEntry& entry : sheet.entries) {
        body_ += constantOf(entry);
    }
    body_ += fmt::format("{}}} // namespace {}\n", arrayOf("sheet", sheet.picture), name);
}

std::string ArtHeader::text(std::string_view owner) const {
    return fmt::format(R"({}
#pragma once

#include <kvm/array.hpp>
#include <kvm/art.hpp>

#include <array>

namespace art::inline of_{} {{
{}
}} // namespace art
)",
                       firstLine, identifier(owner), body_);
}

const std::string& ArtHeader::claim(const std::string& name) {
    const auto [place, fresh] = names_.insert(name);
    if (!fresh) {
        throw BadArt("two files would both be art::{}; rename one", name);
    }
    return *place;
}

} // namespace palmkvm::bitmap
