#include "io/common.hpp"
#include "io/encoding.hpp"
#include "text.hpp"

#include <bit>

// NOLINTBEGIN(performance-unnecessary-value-param): as a port's subclass will declare them
namespace kvm::java_io {

using detail::required;

Reader::Reader(Ref<Object> lockObject) : lock(required(lockObject, "lock")) {}

int Reader::read() {
    const Array<char16_t> one(1);
    return read(one, 0, 1) == -1 ? -1 : *detail::ArrayAccess::elements(one);
}

int Reader::read(Array<char16_t> buffer) {
    return read(buffer, 0, buffer.length());
}

std::int64_t Reader::skip(std::int64_t count) {
    if (count < 0) {
        detail::raise<IllegalArgumentException>("a skip of {} characters", count);
    }
    const Array<char16_t> buffer(static_cast<int>(std::min<std::int64_t>(count, 512)));
    std::int64_t done = 0;
    while (done < count) {
        const int more = read(
            buffer, 0, static_cast<int>(std::min<std::int64_t>(count - done, buffer.length())));
        if (more < 0) {
            break;
        }
        done += more;
    }
    return done;
}

void Reader::mark(int /*readLimit*/) {
    throw IOException("mark() not supported");
}

void Reader::reset() {
    throw IOException("reset() not supported");
}

Writer::Writer(Ref<Object> lockObject) : lock(required(lockObject, "lock")) {}

void Writer::write(int character) {
    write(Array<char16_t>{static_cast<char16_t>(character)}, 0, 1);
}

void Writer::write(Array<char16_t> text) {
    write(text, 0, text.length());
}

void Writer::write(String text) {
    write(text, 0, static_cast<int>(text.chars().size()));
}

void Writer::write(String text, int offset, int length) {
    detail::checkTextRange(offset, std::int64_t{offset} + length, text.chars().size());
    const Array<char16_t> part(length);
    detail::copyChars(text.chars(), offset, offset + length, part, 0);
    write(part, 0, length);
}

// ---- InputStreamReader ----

InputStreamReader::InputStreamReader(const Ref<InputStream>& source, const String& encoding)
    : Reader(source), in_(source), encoding_(detail::encodingNamed(encoding)) {}

Ref<InputStream> InputStreamReader::open() const {
    if (!in_) {
        throw IOException("Stream closed");
    }
    return in_;
}

int InputStreamReader::read() {
    const Ref<InputStream> source = open();
    if (decoded_.empty()) {
        const int lead = byteAhead_ >= 0 ? std::exchange(byteAhead_, -1) : source->read();
        if (lead < 0) {
            return -1;
        }
        std::string bytes(1, static_cast<char>(lead));
        const int length = encoding_ == detail::Encoding::utf8
                               ? std::countl_one(static_cast<std::uint8_t>(lead))
                               : 1;
        while (std::ssize(bytes) < length) {
            const int next = source->read();
            if ((next & 0xC0) != 0x80) {
                byteAhead_ = next;
                break;
            }
            bytes += static_cast<char>(next);
        }
        decoded_ = detail::decodeText(bytes, encoding_);
    }
    const char16_t character = decoded_[0];
    decoded_.erase(0, 1);
    return character;
}

int InputStreamReader::read(Array<char16_t> buffer, int offset, int length) {
    open();
    int done = 0;
    for (char16_t& each : detail::streamPart(buffer, offset, length)) {
        const int next = InputStreamReader::read();
        if (next < 0) {
            return done == 0 ? -1 : done;
        }
        each = static_cast<char16_t>(next);
        ++done;
    }
    return done;
}

bool InputStreamReader::ready() {
    return open()->available() > 0 || !decoded_.empty() || byteAhead_ >= 0;
}

void InputStreamReader::close() {
    if (const Ref<InputStream> source = std::exchange(in_, nullptr)) {
        source->close();
    }
}

void InputStreamReader::mark(int readLimit) {
    if (!open()->markSupported()) {
        Reader::mark(readLimit);
    }
    open()->mark(readLimit);
    decodedAtMark_ = decoded_;
    byteAheadAtMark_ = byteAhead_;
}

void InputStreamReader::reset() {
    open()->reset();
    decoded_ = decodedAtMark_;
    byteAhead_ = byteAheadAtMark_;
}

// ---- OutputStreamWriter ----

OutputStreamWriter::OutputStreamWriter(const Ref<OutputStream>& target, const String& encoding)
    : Writer(target), out_(target), encoding_(detail::encodingNamed(encoding)) {}

Ref<OutputStream> OutputStreamWriter::open() const {
    if (!out_) {
        throw IOException("Stream closed");
    }
    return out_;
}

void OutputStreamWriter::put(std::u16string_view text) {
    const Ref<OutputStream> target = open();
    std::u16string whole = std::exchange(halfPair_, {}).append(text);
    if (encoding_ == detail::Encoding::utf8 && !whole.empty() &&
        (whole.back() & 0xFC00) == 0xD800) {
        halfPair_ = whole.back();
        whole.pop_back();
    }
    const Array<byte> bytes = detail::arrayOfBytes(detail::encodeText(whole, encoding_));
    target->write(bytes, 0, bytes.length());
}

void OutputStreamWriter::write(int character) {
    put(std::u16string(1, static_cast<char16_t>(character)));
}

void OutputStreamWriter::write(Array<char16_t> text, int offset, int length) {
    const std::span<char16_t> part = detail::streamPart(text, offset, length);
    put({part.data(), part.size()});
}

void OutputStreamWriter::write(String text, int offset, int length) {
    detail::checkTextRange(offset, std::int64_t{offset} + length, text.chars().size());
    put(text.chars().substr(offset, length));
}

void OutputStreamWriter::close() {
    if (const Ref<OutputStream> target = std::exchange(out_, nullptr)) {
        target->close();
    }
}

} // namespace kvm::java_io
// NOLINTEND(performance-unnecessary-value-param)
