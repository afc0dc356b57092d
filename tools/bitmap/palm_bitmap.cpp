#include "bitmap/palm_bitmap.hpp"

#include "bitmap/error.hpp"
#include "device/bitmap_header.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace palmkvm::bitmap {
namespace {

constexpr int newestVersion = 3;
constexpr std::size_t shortHeaderSize = 16;
/// Marks a header with no picture, at which an old Palm stops before the high-density members.
constexpr int fillerDepth = 255;
constexpr int directColourDepth = 16;

class PalmReader : public BigEndianReader {
public:
    using BigEndianReader::BigEndianReader;
    std::uint8_t byte() { return read<std::uint8_t>(); }
    int word() { return read<std::uint16_t>(); }
};

/// One bitmap of a family.
struct Member {
    int width, height, rowBytes, flags, depth, version;
    Compression compression = Compression::none;
    /// The header's. Before version 3, direct colour has it elsewhere.
    unsigned transparentPixel = 0;
    std::size_t next = 0; ///< The bytes from this header to the next; 0 for the last.
    ByteSpan whole;       ///< From the header to the family's end.
    ByteSpan body;        ///< All that follows the header.
};

Member readMember(ByteSpan bytes) {
    PalmReader in(bytes);
    Member member{in.word(), in.word(), in.word(), in.word(), std::max<int>(1, in.byte()),
                  in.byte()};
    member.whole = bytes;
    if (member.depth == fillerDepth) {
        member.next = shortHeaderSize;
        return member;
    }
    if (member.version > newestVersion) {
        throw BadArt("a Palm bitmap of version {}; versions 0 to {} can be read", member.version,
                     newestVersion);
    }
    Compression compression{};
    if (member.version == 3) {
        in.byte(); // the header's size
        if (const int format = in.byte(); format > 1) {
            throw BadArt("a Palm bitmap in the little-endian pixel format {}", format);
        }
        in.byte(); // unused
        compression = Compression{in.byte()};
        in.word(); // the density
        member.transparentPixel = in.read<std::uint32_t>();
        member.next = in.read<std::uint32_t>();
    } else {
        member.next = in.word() * 4;
        member.transparentPixel = in.byte();
        compression = Compression{in.byte()};
        in.word(); // reserved
    }
    if ((member.flags & BitmapHeader::compressedFlag) != 0) {
        // Before version 2 the field was reserved, and may hold anything.
        const bool stray = member.version < 2 && compression > Compression::packBits;
        member.compression = stray ? Compression::scanline : compression;
    }
    member.body = in.rest();
    return member;
}

/// Nothing after the last. An offset that leads to no header ends the family too: some tools set
/// one wrongly, and the members before it are good.
std::optional<Member> memberAfter(const Member& member) try {
    if (member.next == 0 || member.next > member.whole.size()) {
        return std::nullopt;
    }
    return readMember(member.whole.subspan(member.next));
} catch (const std::runtime_error&) {
    return std::nullopt;
}

/// The first, unless a one-bit member of the same size follows: that was drawn for our screen.
/// The lowest density always comes first.
Member chooseMember(ByteSpan family) {
    std::optional<Member> first = readMember(family);
    while (first && first->depth == fillerDepth) {
        first = memberAfter(*first);
    }
    if (!first) {
        throw BadArt("a Palm bitmap with a filler header, and no picture after it");
    }
    for (std::optional<Member> each = first; each; each = memberAfter(*each)) {
        if (each->depth == 1 && each->width == first->width && each->height == first->height) {
            return *each;
        }
    }
    return *first;
}

/// What a bitmap's pixels mean where it has no colour table.
std::vector<Color> systemPalette(int depth) {
    std::vector<Color> palette;
    if (depth < 8) {
        for (int level = 255; level >= 0; level -= 255 / ((1 << depth) - 1)) {
            palette.push_back(rgb(level, level, level));
        }
        return palette;
    }
    // The 6x6x6 cube but for black, in two halves by blue; then more grays; then five of the web's.
    for (int i = 0; i < 215; ++i) {
        palette.push_back(
            rgb(255 - 51 * (i / 18 % 6), 255 - 51 * (i % 6), 255 - 51 * (i / 108 * 3 + i / 6 % 3)));
    }
    for (int level = 0; level < 255; level += 17) {
        if (level % 51 != 0) {
            palette.push_back(rgb(level, level, level));
        }
    }
    palette.insert(palette.end(), {rgb(192, 192, 192), rgb(128, 0, 0), rgb(128, 0, 128),
                                   rgb(0, 128, 0), rgb(0, 128, 128)});
    palette.resize(256, rgb(0, 0, 0));
    return palette;
}

/// An entry opens with its index, which not every tool fills in.
void readColourTable(PalmReader& in, std::vector<Color>& palette) {
    std::size_t index = 0;
    for (int count = in.word(); count > 0; --count, ++index) {
        const ByteSpan entry = in.take(4);
        index = std::max<std::size_t>(index, entry[0]);
        if (index < palette.size()) {
            palette[index] = rgb(entry[1], entry[2], entry[3]);
        }
    }
}

/// What a pixel's number means.
struct Colours {
    Color of(unsigned pixel) const {
        if (pixel == transparentPixel) {
            return transparent;
        }
        return palette.empty() ? rgb((pixel >> 11) * 255 / 31, (pixel >> 5 & 63) * 255 / 63,
                                     (pixel & 31) * 255 / 31)
                               : palette[pixel];
    }

    std::vector<Color> palette; ///< Empty for direct colour.
    std::optional<unsigned> transparentPixel;
};

/// The 16 bits for 0xRRGGBB.
unsigned directPixel(std::uint32_t colour) {
    return (colour >> 8 & 0xF800) | (colour >> 5 & 0x07E0) | (colour >> 3 & 0x001F);
}

/// Reads the eight bytes that say "5 bits of red, 6 of green, 5 of blue" and give the transparent
/// colour, if they come next.
bool readDirectColourInfo(PalmReader& in, Colours& colours) {
    PalmReader ahead = in;
    if (ahead.read<std::uint32_t>(3) != 0x050605) {
        return false;
    }
    in.take(5);
    colours.transparentPixel = directPixel(in.read<std::uint32_t>(3));
    return true;
}

/// Reads what lies between the header and the rows.
Colours readColours(PalmReader& in, const Member& member) {
    const bool direct = member.depth == directColourDepth;
    Colours colours{direct ? std::vector<Color>() : systemPalette(member.depth),
                    member.transparentPixel};
    if (direct && member.transparentPixel > 0xFFFF) { // netpbm writes a colour, and not a pixel
        colours.transparentPixel = directPixel(member.transparentPixel);
    }
    // Palm has the info after the table, and netpbm before it.
    const bool infoToCome = direct && member.version < 3 && !readDirectColourInfo(in, colours);
    if ((member.flags & BitmapHeader::colourTableFlag) != 0) {
        readColourTable(in, colours.palette);
    }
    if (infoToCome && !readDirectColourInfo(in, colours)) {
        throw BadArt("a Palm bitmap of 16 bits a pixel that are not 5 red, 6 green and 5 blue");
    }
    if (member.version < 2 || (member.flags & palmTransparencyFlag) == 0) {
        colours.transparentPixel.reset();
    }
    return colours;
}

bool isPalmDepth(int depth) {
    return depth <= directColourDepth && std::has_single_bit(static_cast<unsigned>(depth));
}

} // namespace

bool beginsAsPalmBitmap(ByteSpan bytes) {
    if (bytes.size() < shortHeaderSize) {
        return false;
    }
    const int width = bytes[0] << 8 | bytes[1], depth = bytes[8], version = bytes[9];
    return width <= Picture::sideLimit && version <= newestVersion &&
           (depth == fillerDepth || (width > 0 && (depth == 0 || isPalmDepth(depth))));
}

Picture decodePalm(ByteSpan bytes, Shading shading) {
    const Member member = chooseMember(bytes);
    const int depth = member.depth;
    if (!isPalmDepth(depth)) {
        throw BadArt("a Palm bitmap of {} bits a pixel; 1, 2, 4, 8 and 16 can be read", depth);
    }
    Picture::checkSize(member.width, member.height);
    if (member.rowBytes * 8 < member.width * depth ||
        member.rowBytes * 8 > Picture::sideLimit * depth) {
        throw BadArt("a Palm bitmap {} pixels wide with {} bytes a row", member.width,
                     member.rowBytes);
    }
    PalmReader in(member.body);
    const Colours colours = readColours(in, member);
    if (member.compression != Compression::none) {
        in.take(member.version == 3 ? 4 : 2); // the length, which the header implies
    }
    const Bytes rows = expandRows(in, member.compression, {member.rowBytes, member.height, depth});

    ColorImage image(member.width, member.height);
    for (int y = 0; y < member.height; ++y) {
        for (int x = 0; x < member.width; ++x) {
            const int at = y * member.rowBytes + x * depth / 8;
            image[{x, y}] = colours.of(depth == directColourDepth
                                           ? rows[at] << 8 | rows[at + 1]
                                           : (rows[at] << x * depth % 8 & 0xFF) >> (8 - depth));
        }
    }
    return shade(image, shading);
}

Bytes encodePalm(const Picture& picture, PalmEncoding encoding) {
    const Compression compression = encoding.compression;
    Bytes data, above;
    for (int y = 0; y < picture.height(); ++y) {
        const Bytes row = packedRow(picture, y);
        appendCompressedRow(row, above, compression, data);
        above = row;
    }

    const bool compressed = compression != Compression::none;
    const int version = compressed && compression != Compression::scanline ? 2 : encoding.version;
    // Before version 2 there is no such field.
    const int kind = version < 2 ? 0 : static_cast<int>(compression);
    std::vector<int> header{picture.width(),
                            picture.height(),
                            static_cast<int>(above.size()),
                            compressed ? BitmapHeader::compressedFlag : 0,
                            1 << 8 | version,
                            0,
                            kind,
                            0};
    if (compressed) {
        header.push_back(static_cast<int>(data.size()) + 2);
        if (header.back() > 0xFFFF) {
            throw BadArt("compressed, the picture is {} bytes, and a Palm bitmap holds 65535",
                         header.back());
        }
    }
    Bytes bytes;
    for (const int word : header) {
        appendBigEndian(bytes, static_cast<std::uint16_t>(word));
    }
    bytes.insert(bytes.end(), data.begin(), data.end());
    return bytes;
}

} // namespace palmkvm::bitmap
