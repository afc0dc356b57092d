#include "bitmap/palm_compression.hpp"

#include "bitmap/error.hpp"

#include <algorithm>

namespace palmkvm::bitmap {
namespace {

void appendRepeated(ByteSpan bytes, int times, Bytes& rows) {
    while (times-- > 0) {
        rows.insert(rows.end(), bytes.begin(), bytes.end());
    }
}

/// Adds what one mask or count stands for.
void expandRun(BigEndianReader& in, Compression compression, RowLayout layout, Bytes& rows) {
    const std::size_t rowBytes = layout.rowBytes, unit = layout.depth == 16 ? 2 : 1;
    const auto code = in.read<std::uint8_t>();
    if (compression == Compression::scanline) {
        const std::size_t count = std::min<std::size_t>(8, rowBytes - rows.size() % rowBytes);
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint8_t above = rows.size() < rowBytes ? 0 : rows[rows.size() - rowBytes];
            rows.push_back((code << i & 0x80) != 0 ? in.read<std::uint8_t>() : above);
        }
    } else if (compression == Compression::rle) {
        appendRepeated(in.take(1), code, rows);
    } else if (code < 128) {
        appendRepeated(in.take((code + 1) * unit), 1, rows);
    } else {
        appendRepeated(in.take(unit), 257 - code, rows);
    }
}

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

Bytes expandRows(BigEndianReader& in, Compression compression, RowLayout layout) {
    const std::size_t size = layout.height * layout.rowBytes;
    Bytes rows;
    if (compression == Compression::none) {
        appendRepeated(in.take(size), 1, rows);
    } else if (compression > Compression::packBits) {
        throw BadArt("a Palm bitmap with the unknown compression {}",
                     static_cast<int>(compression));
    }
    while (rows.size() < size) {
        expandRun(in, compression, layout, rows);
    }
    return rows;
}

void appendCompressedRow(ByteSpan row, ByteSpan above, Compression compression, Bytes& out) {
    if (compression == Compression::none) {
        appendRepeated(row, 1, out);
    } else if (compression == Compression::scanline) {
        appendScanline(row, above, out);
    } else {
        appendRuns(row, compression, out);
    }
}

} // namespace palmkvm::bitmap
