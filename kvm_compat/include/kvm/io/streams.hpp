#pragma once

// Streams of bytes. Each call that reaches an array or a resource costs one call's device time.

#include <kvm/exceptions.hpp>
#include <kvm/references.hpp>

namespace kvm {

// A namespace of their own lets other headers declare these classes without taking their names.
namespace java_io {

// clang-format off
struct IOException : Exception { using Exception::Exception; };
struct EOFException : IOException { using IOException::IOException; };
struct InterruptedIOException : IOException { using IOException::IOException; int bytesTransferred = 0; };
struct UnsupportedEncodingException : IOException { using IOException::IOException; };
struct UTFDataFormatException : IOException { using IOException::IOException; };
// clang-format on

class InputStream : public virtual Object {
public:
    /// 0 to 255, or -1 at the end.
    virtual int read() = 0;
    /// Both return how many bytes they read, or -1 at the end.
    virtual int read(Array<byte> buffer);
    virtual int read(Array<byte> buffer, int offset, int length);
    virtual std::int64_t skip(std::int64_t count);
    virtual int available() { return 0; }
    virtual void close() {}

    virtual bool markSupported() { return false; }
    virtual void mark(int /*readLimit*/) {}
    /// Throws IOException unless marks are supported.
    virtual void reset();
};

class OutputStream : public virtual Object {
public:
    /// Writes the low eight bits.
    virtual void write(int value) = 0;
    virtual void write(Array<byte> bytes);
    virtual void write(Array<byte> bytes, int offset, int length);
    virtual void flush() {}
    virtual void close() {}
};

/// Reads the array itself, not a copy.
class ByteArrayInputStream : public InputStream {
public:
    explicit ByteArrayInputStream(const Array<byte>& bytes)
        : ByteArrayInputStream(bytes, 0, bytes.length()) {}
    ByteArrayInputStream(Array<byte> bytes, int offset, int length);

    using InputStream::read;
    int read() override;
    int read(Array<byte> buffer, int offset, int length) override;
    std::int64_t skip(std::int64_t wanted) override;
    int available() override;

    bool markSupported() override { return true; }
    void mark(int /*readLimit*/) override { mark_ = pos; }
    void reset() override { pos = mark_; }

protected:
    Array<byte> buf;
    int pos;
    int mark_; ///< Java's field `mark`.
    int count;
};

/// Its buffer takes room in the device's heap.
class ByteArrayOutputStream : public OutputStream {
public:
    explicit ByteArrayOutputStream(int capacity = 32);

    using OutputStream::write;
    void write(int value) override;
    void write(Array<byte> bytes, int offset, int length) override;

    virtual void reset() { count = 0; }
    virtual int size() { return count; }
    virtual Array<byte> toByteArray();
    /// The bytes, as Latin-1.
    String toString() override;

protected:
    Array<byte> buf;
    int count = 0;

private:
    byte* extend(int more);
};

} // namespace java_io

using namespace java_io;

} // namespace kvm
