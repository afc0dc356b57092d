#include "io/common.hpp"

// NOLINTBEGIN(performance-unnecessary-value-param): as a port's subclass will declare them
namespace kvm::java_io {

int DataInputStream::read(Array<byte> buffer) {
    return in->read(buffer, 0, buffer.length());
}

int DataInputStream::read(Array<byte> buffer, int offset, int length) {
    return in->read(buffer, offset, length);
}

std::uint64_t DataInputStream::readNumber(int bytes) {
    std::uint64_t number = 0;
    for (int i = 0; i < bytes; ++i) {
        const int next = in->read();
        if (next < 0) {
            throw EOFException();
        }
        number = (number << 8) + static_cast<std::uint64_t>(next);
    }
    return number;
}

bool DataInputStream::readBoolean() {
    return readNumber(1) != 0;
}

byte DataInputStream::readByte() {
    return static_cast<byte>(readNumber(1));
}

int DataInputStream::readUnsignedByte() {
    return static_cast<int>(readNumber(1));
}

short DataInputStream::readShort() {
    return static_cast<short>(readNumber(2));
}

int DataInputStream::readUnsignedShort() {
    return static_cast<int>(readNumber(2));
}

char16_t DataInputStream::readChar() {
    return static_cast<char16_t>(readNumber(2));
}

int DataInputStream::readInt() {
    return static_cast<int>(readNumber(4));
}

std::int64_t DataInputStream::readLong() {
    return static_cast<std::int64_t>(readNumber(8));
}

String DataInputStream::readUTF() {
    return readUTF(this);
}

void DataInputStream::readFully(Array<byte> buffer) {
    readFully(buffer, 0, buffer.length());
}

void DataInputStream::readFully(Array<byte> buffer, int offset, int length) {
    detail::streamPart(buffer, offset, length);
    for (int done = 0; done < length;) {
        const int more = in->read(buffer, offset + done, length - done);
        if (more < 0) {
            throw EOFException();
        }
        done += more;
    }
}

int DataInputStream::skipBytes(int count) {
    int done = 0;
    while (done < count) {
        const auto more = static_cast<int>(in->skip(count - done));
        if (more <= 0) {
            break;
        }
        done += more;
    }
    return done;
}

String DataInputStream::readUTF(const Ref<DataInput>& source) {
    const int length = source->readUnsignedShort();
    const Array<byte> buffer(length);
    source->readFully(buffer, 0, length);
    const std::span<byte> bytes = detail::streamPart(buffer, 0, length);

    std::u16string text;
    for (std::size_t at = 0; at < bytes.size();) {
        const int lead = bytes[at++] & 0xFF;
        const int further = lead < 0x80 ? 0 : lead >> 5 == 0b110 ? 1 : lead >> 4 == 0b1110 ? 2 : -1;
        bool sound = further >= 0;
        int character = further > 0 ? lead & 0x3F >> further : lead;
        for (int i = 0; sound && i < further; ++i) {
            sound = at < bytes.size() && (bytes[at] & 0xC0) == 0x80;
            character = sound ? character << 6 | (bytes[at++] & 0x3F) : 0;
        }
        if (!sound) {
            detail::raise<UTFDataFormatException>("malformed input around byte {}", at);
        }
        text += static_cast<char16_t>(character);
    }
    return String(text);
}

void DataOutputStream::close() {
    try {
        flush();
    } catch (const IOException&) { // it is to be closed all the same
    }
    out->close();
}

void DataOutputStream::writeNumber(std::int64_t value, int bytes) {
    for (int shift = 8 * (bytes - 1); shift >= 0; shift -= 8) {
        out->write(static_cast<int>(value >> shift & 0xFF));
    }
}

void DataOutputStream::write(int value) {
    out->write(value);
}

void DataOutputStream::write(Array<byte> bytes) {
    write(bytes, 0, bytes.length());
}

void DataOutputStream::write(Array<byte> bytes, int offset, int length) {
    out->write(bytes, offset, length);
}

void DataOutputStream::writeBoolean(bool value) {
    writeNumber(value ? 1 : 0, 1);
}

void DataOutputStream::writeByte(int value) {
    out->write(value);
}

void DataOutputStream::writeShort(int value) {
    writeNumber(value, 2);
}

void DataOutputStream::writeChar(int value) {
    writeNumber(value, 2);
}

void DataOutputStream::writeInt(int value) {
    writeNumber(value, 4);
}

void DataOutputStream::writeLong(std::int64_t value) {
    writeNumber(value, 8);
}

void DataOutputStream::writeChars(String text) {
    for (const char16_t character : text.chars()) {
        writeNumber(character, 2);
    }
}

/// Unlike true UTF-8, a NUL takes two bytes, and each half of a surrogate pair three.
void DataOutputStream::writeUTF(String text) {
    std::string bytes(2, '\0');
    for (const char16_t character : text.chars()) {
        const int further = character > 0x7FF ? 2 : character > 0x7F || character == 0 ? 1 : 0;
        constexpr std::array leads{0, 0xC0, 0xE0};
        bytes += static_cast<char>(leads[further] | character >> 6 * further);
        for (int i = further - 1; i >= 0; --i) {
            bytes += static_cast<char>(0x80 | (character >> 6 * i & 0x3F));
        }
    }
    const std::size_t length = bytes.size() - 2;
    if (length > UINT16_MAX) {
        detail::raise<UTFDataFormatException>("text of {} bytes, where the limit is 65535", length);
    }
    bytes[0] = static_cast<char>(length >> 8);
    bytes[1] = static_cast<char>(length);
    out->write(detail::arrayOfBytes(bytes), 0, static_cast<int>(bytes.size()));
}

} // namespace kvm::java_io
// NOLINTEND(performance-unnecessary-value-param)
