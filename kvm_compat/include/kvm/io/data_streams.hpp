#pragma once

// Numbers and text as bytes, in Java's format: big-endian, and text in its own kind of UTF-8 after
// a 16-bit length.

#include <kvm/io/streams.hpp>

namespace kvm::java_io {

/// A read past the end throws EOFException.
class DataInput : public virtual Object {
public:
    virtual bool readBoolean() = 0;
    virtual byte readByte() = 0;
    virtual int readUnsignedByte() = 0;
    virtual short readShort() = 0;
    virtual int readUnsignedShort() = 0;
    virtual char16_t readChar() = 0;
    virtual int readInt() = 0;
    virtual std::int64_t readLong() = 0;
    virtual String readUTF() = 0;
    virtual void readFully(Array<byte> buffer) = 0;
    virtual void readFully(Array<byte> buffer, int offset, int length) = 0;
    virtual int skipBytes(int count) = 0;
};

/// `writeUTF` throws UTFDataFormatException for more than 65,535 bytes.
class DataOutput : public virtual Object {
public:
    virtual void write(int value) = 0;
    virtual void write(Array<byte> bytes) = 0;
    virtual void write(Array<byte> bytes, int offset, int length) = 0;
    virtual void writeBoolean(bool value) = 0;
    virtual void writeByte(int value) = 0;
    virtual void writeShort(int value) = 0;
    virtual void writeChar(int value) = 0;
    virtual void writeInt(int value) = 0;
    virtual void writeLong(std::int64_t value) = 0;
    virtual void writeChars(String text) = 0;
    virtual void writeUTF(String text) = 0;
};

class DataInputStream : public InputStream, public DataInput {
public:
    explicit DataInputStream(Ref<InputStream> source) : in(std::move(source)) {}

    int read() override { return in->read(); }
    int read(Array<byte> buffer) override;
    int read(Array<byte> buffer, int offset, int length) override;
    std::int64_t skip(std::int64_t count) override { return in->skip(count); }
    int available() override { return in->available(); }
    void close() override { in->close(); }
    bool markSupported() override { return in->markSupported(); }
    void mark(int readLimit) override { in->mark(readLimit); }
    void reset() override { in->reset(); }

    bool readBoolean() override;
    byte readByte() override;
    int readUnsignedByte() override;
    short readShort() override;
    int readUnsignedShort() override;
    char16_t readChar() override;
    int readInt() override;
    std::int64_t readLong() override;
    String readUTF() override;
    void readFully(Array<byte> buffer) override;
    void readFully(Array<byte> buffer, int offset, int length) override;
    int skipBytes(int count) override;
    static String readUTF(const Ref<DataInput>& source);

    void visitReferences(ReferenceVisitor& visit) override { visit(in); }

protected:
    Ref<InputStream> in;

private:
    std::uint64_t readNumber(int bytes);
};

class DataOutputStream : public OutputStream, public DataOutput {
public:
    explicit DataOutputStream(Ref<OutputStream> target) : out(std::move(target)) {}

    void flush() override { out->flush(); }
    void close() override;

    void write(int value) override;
    void write(Array<byte> bytes) override;
    void write(Array<byte> bytes, int offset, int length) override;
    void writeBoolean(bool value) override;
    void writeByte(int value) override;
    void writeShort(int value) override;
    void writeChar(int value) override;
    void writeInt(int value) override;
    void writeLong(std::int64_t value) override;
    void writeChars(String text) override;
    void writeUTF(String text) override;

    void visitReferences(ReferenceVisitor& visit) override { visit(out); }

protected:
    Ref<OutputStream> out;

private:
    void writeNumber(std::int64_t value, int bytes);
};

} // namespace kvm::java_io
