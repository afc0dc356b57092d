#include "io/common.hpp"

#include <algorithm>
#include <cstring>

// NOLINTBEGIN(performance-unnecessary-value-param): as a port's subclass will declare them
namespace kvm::java_io {

using detail::chargeCall;
using detail::streamPart;

int InputStream::read(Array<byte> buffer) {
    return read(buffer, 0, buffer.length());
}

int InputStream::read(Array<byte> buffer, int offset, int length) {
    int done = 0;
    try {
        for (byte& each : streamPart(buffer, offset, length)) {
            const int next = read();
            if (next == -1) {
                return done == 0 ? -1 : done;
            }
            each = static_cast<byte>(next);
            ++done;
        }
    } catch (const IOException&) { // after the first byte, it counts as the end
        if (done == 0) {
            throw;
        }
    }
    return done;
}

std::int64_t InputStream::skip(std::int64_t count) {
    std::int64_t done = 0;
    while (done < count && read() >= 0) {
        ++done;
    }
    return done;
}

void InputStream::reset() {
    throw IOException("mark/reset not supported");
}

void OutputStream::write(Array<byte> bytes) {
    write(bytes, 0, bytes.length());
}

void OutputStream::write(Array<byte> bytes, int offset, int length) {
    for (const byte each : streamPart(bytes, offset, length)) {
        write(each);
    }
}

ByteArrayInputStream::ByteArrayInputStream(Array<byte> bytes, int offset, int length)
    : buf(std::move(bytes)), pos(offset), mark_(offset),
      count(std::min(offset + length, buf.length())) {}

int ByteArrayInputStream::read() {
    chargeCall();
    if (pos >= count) {
        return -1;
    }
    detail::checkRange(detail::ArrayAccess::block(buf), pos, 1);
    return detail::ArrayAccess::elements(buf)[pos++] & 0xFF;
}

int ByteArrayInputStream::read(Array<byte> buffer, int offset, int length) {
    chargeCall();
    const std::span<byte> target = streamPart(buffer, offset, length);
    if (pos >= count) {
        return -1;
    }
    const std::span<byte> source = streamPart(buf, pos, std::min(length, count - pos));
    std::memmove(target.data(), source.data(), source.size());
    pos += static_cast<int>(source.size());
    return static_cast<int>(source.size());
}

std::int64_t ByteArrayInputStream::skip(std::int64_t wanted) {
    chargeCall();
    const auto skipped = std::max<std::int64_t>(std::min<std::int64_t>(wanted, count - pos), 0);
    pos += static_cast<int>(skipped);
    return skipped;
}

int ByteArrayInputStream::available() {
    chargeCall();
    return count - pos;
}

ByteArrayOutputStream::ByteArrayOutputStream(int capacity) {
    if (capacity < 0) {
        detail::raise<IllegalArgumentException>("a buffer of {} bytes", capacity);
    }
    buf = Array<byte>(capacity);
}

/// Counts `more` bytes as written, and gives their place.
byte* ByteArrayOutputStream::extend(int more) {
    streamPart(buf, 0, count);
    if (more > buf.length() - count) {
        const Array<byte> larger(std::max(2 * buf.length(), count + more));
        std::copy_n(streamPart(buf, 0, count).data(), count, streamPart(larger, 0, count).data());
        buf = larger;
    }
    byte* const place = streamPart(buf, count, more).data();
    count += more;
    return place;
}

void ByteArrayOutputStream::write(int value) {
    chargeCall();
    *extend(1) = static_cast<byte>(value);
}

void ByteArrayOutputStream::write(Array<byte> bytes, int offset, int length) {
    chargeCall();
    const std::span<byte> source = streamPart(bytes, offset, length);
    std::memmove(extend(length), source.data(), source.size());
}

Array<byte> ByteArrayOutputStream::toByteArray() {
    chargeCall();
    const Array<byte> written = buf;
    return detail::arrayOfBytes(detail::bytesIn(streamPart(written, 0, count)));
}

String ByteArrayOutputStream::toString() {
    return {buf, 0, count, "ISO8859_1"};
}

} // namespace kvm::java_io
// NOLINTEND(performance-unnecessary-value-param)
