#include "bitmap/palm_bitmap.hpp"

#include "bitmap/error.hpp"
#include "bitmap/image_formats.hpp"
#include "device/big_endian.hpp"
#include "device/bitmap_header.hpp"

#include <array>

namespace palmkvm::bitmap {
namespace {

constexpr int newestVersion = 2;

class Reader : public BigEndianReader {
public:
    using BigEndianReader::BigEndianReader;
    std::uint8_t byte() { return read<std::uint8_t>(); }
    int word() { return read<std::uint16_t>(); }
};

struct Header {
    int width, height, rowBytes, flags;
    int depth, version;
    int next; ///< The distance to the family's next member, in units of four bytes.
    int transparentIndex, compression;
    int reserved;
};

Header readHeader(Reader& in) {
    return {in.word(), in.word(), in.word(), in.word(), in.byte(),
            in.byte(), in.word(), in.byte(), in.byte(), in.word()};
}

/// Leaves `in` just past the header that it returns.
Header findOneBitMember(Reader& in) {
    for (;;) {
        Reader start = in;
        const Header header = readHeader(in);
        if (header.version > newestVersion) {
            throw BadArt("a Palm bitmap of version {}; versions 0 to {} can be read",
                         header.version, newestVersion);
        }
        if (header.depth <= 1) {
            return header;
        }
        if (header.next == 0) {
            throw BadArt("a Palm bitmap of {} bits a pixel, with no one-bit member; netpbm's "
                         "palmtopnm reads those",
                         header.depth);
        }
        start.take(header.next * 4);
        in = start;
    }
}

/// The inks of pixel values 0 and 1.
std::array<Ink, 2> readColourTable(Reader& in) {
    std::array inks{Ink::white, Ink::black};
    const int count = in.word();
    for (int i = 0; i < count; ++i) {
        const ByteSpan entry = in.take(4);
        if (i < 2) {
            inks[i] = brightness(entry[1], entry[2], entry[3]) < Shading().threshold ? Ink::black
                                                                                     : Ink::white;
        }
    }
    return inks;
}

/// Adds what one mask or count stands for.
void expandRun(Reader& in, Compression compression, std::size_t rowBytes, Bytes& rows) {
    const std::uint8_t code = in.byte();
    if (compression == Compression::scanline) {
        const std::size_t count = std::min<std::size_t>(8, rowBytes - rows.size() % rowBytes);
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint8_t above = rows.size() < rowBytes ? 0 : rows[rows.size() - rowBytes];
            rows.push_back((code << i & 0x80) != 0 ? in.byte() : above);
        }
    } else if (compression == Compression::rle) {
        rows.insert(rows.end(), code, in.byte());
    } else if (code < 128) {
        const ByteSpan literal = in.take(code + 1);
        rows.insert(rows.end(), literal.begin(), literal.end());
    } else if (code > 128) {
        rows.insert(rows.end(), 257 - code, in.byte());
    }
}

Bytes readRows(Reader& in, const Header& header) {
    const std::size_t size = header.height * header.rowBytes;
    if ((header.flags & BitmapHeader::compressedFlag) == 0) {
        const ByteSpan rows = in.take(size);
        return {rows.begin(), rows.end()};
    }
    const auto compression =
        header.version < 2 ? Compression::scanline : Compression{header.compression};
    if (compression >= Compression::none) {
        throw BadArt("a Palm bitmap with the unknown compression {}", header.compression);
    }
    in.word(); // the length, which the header implies
    Bytes rows;
    while (rows.size() < size) {
        expandRun(in, compression, header.rowBytes, rows);
    }
    return rows;
}

/// `above` is empty for the top row.
void appendScanline(ByteSpan row, ByteSpan above, Bytes& out) {
    std::size_t mask = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (i % 8 == 0) {
            mask = out.size();
            out.push_back(0);
        }
        if (above.empty() || row[i] != above[i]) {
            out[mask] |= static_cast<std::uint8_t>(0x80 >> i % 8);
            out.push_back(row[i]);
        }
    }
}

std::size_t runLength(ByteSpan bytes, std::size_t limit) {
    std::size_t length = 1;
    while (length < std::min(limit, bytes.size()) && bytes[length] == bytes[0]) {
        ++length;
    }
    return length;
}

void appendRuns(ByteSpan row, Compression compression, Bytes& out) {
    const bool rle = compression == Compression::rle;
    while (!row.empty()) {
        std::size_t length = runLength(row, rle ? 255 : 128);
        if (rle || length > 1) {
            out.push_back(static_cast<std::uint8_t>(rle ? length : 257 - length));
            out.push_back(row[0]);
        } else {
            while (length < std::min<std::size_t>(128, row.size()) &&
                   runLength(row.subspan(length), 3) < 3) {
                ++length;
            }
            out.push_back(static_cast<std::uint8_t>(length - 1));
            out.insert(out.end(), row.begin(), row.begin() + static_cast<int>(length));
        }
        row = row.subspan(length);
    }
}

} // namespace

Picture decodePalm(ByteSpan bytes) {
    Reader in(bytes);
    const Header header = findOneBitMember(in);
    Picture::checkSize(header.width, header.height);
    if (header.rowBytes * 8 < header.width || header.rowBytes * 8 > Picture::sideLimit) {
        throw BadArt("a Palm bitmap {} pixels wide with {} bytes a row", header.width,
                     header.rowBytes);
    }
    const bool coloured = (header.flags & BitmapHeader::colourTableFlag) != 0;
    const auto inks = coloured ? readColourTable(in) : std::array{Ink::white, Ink::black};
    Bytes rows = readRows(in, header);
    for (std::uint8_t& eight : rows) {
        eight = static_cast<std::uint8_t>((inks[0] == Ink::black ? ~eight : 0) |
                                          (inks[1] == Ink::black ? eight : 0));
    }
    return unpackRows(rows, header.width, header.height, header.rowBytes);
}

Bytes encodePalm(const Picture& picture, PalmEncoding encoding) {
    const Compression compression = encoding.compression;
    Bytes data, above;
    for (int y = 0; y < picture.height(); ++y) {
        const Bytes row = packedRow(picture, y);
        if (compression == Compression::none) {
            data.insert(data.end(), row.begin(), row.end());
        } else if (compression == Compression::scanline) {
            appendScanline(row, above, data);
        } else {
            appendRuns(row, compression, data);
        }
        above = row;
    }

    const bool compressed = compression != Compression::none;
    const int version = compressed && compression != Compression::scanline ? 2 : encoding.version;
    // Before version 2 there is no such field; from it, 255 means none.
    const int kind = version < 2 ? 0 : compressed ? static_cast<int>(compression) : 255;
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
