#pragma once

// Streams of characters. The default encoding is ISO8859_1; string.hpp lists the others.

#include <kvm/io/streams.hpp>
#include <kvm/system.hpp>

namespace kvm {

namespace detail {
enum class Encoding;
}

namespace java_io {

class Reader : public virtual Object {
public:
    /// A character, or -1 at the end.
    virtual int read();
    /// Both return how many characters they read, or -1 at the end.
    virtual int read(Array<char16_t> buffer);
    virtual int read(Array<char16_t> buffer, int offset, int length) = 0;
    virtual std::int64_t skip(std::int64_t count);
    virtual bool ready() { return false; }
    virtual void close() = 0;

    virtual bool markSupported() { return false; }
    /// Both throw IOException unless marks are supported.
    virtual void mark(int readLimit);
    virtual void reset();

    void visitReferences(ReferenceVisitor& visit) override { visit(lock); }

protected:
    Reader() : lock(this) {}
    explicit Reader(Ref<Object> lockObject);

    Ref<Object> lock;
};

class Writer : public virtual Object {
public:
    virtual void write(int character);
    virtual void write(Array<char16_t> text);
    virtual void write(Array<char16_t> text, int offset, int length) = 0;
    virtual void write(String text);
    virtual void write(String text, int offset, int length);
    virtual void flush() = 0;
    virtual void close() = 0;

    void visitReferences(ReferenceVisitor& visit) override { visit(lock); }

protected:
    Writer() : lock(this) {}
    explicit Writer(Ref<Object> lockObject);

    Ref<Object> lock;
};

/// Reads no further ahead than it must. It supports marks if its stream does.
class InputStreamReader : public Reader {
public:
    explicit InputStreamReader(const Ref<InputStream>& source,
                               const String& encoding = "ISO8859_1");

    using Reader::read;
    int read() override;
    int read(Array<char16_t> buffer, int offset, int length) override;
    bool ready() override;
    void close() override;
    bool markSupported() override { return in_ && in_->markSupported(); }
    void mark(int readLimit) override;
    void reset() override;

    void visitReferences(ReferenceVisitor& visit) override { visit(lock, in_); }

private:
    Ref<InputStream> open() const;

    Ref<InputStream> in_;
    detail::Encoding encoding_;
    std::u16string decoded_, decodedAtMark_; ///< Read from the stream, and not yet by the caller.
    int byteAhead_ = -1, byteAheadAtMark_ = -1;
};

/// Keeps nothing back, but for the first half of a surrogate pair.
class OutputStreamWriter : public Writer {
public:
    explicit OutputStreamWriter(const Ref<OutputStream>& target,
                                const String& encoding = "ISO8859_1");

    using Writer::write;
    void write(int character) override;
    void write(Array<char16_t> text, int offset, int length) override;
    void write(String text, int offset, int length) override;
    void flush() override { open()->flush(); }
    void close() override;

    void visitReferences(ReferenceVisitor& visit) override { visit(lock, out_); }

private:
    Ref<OutputStream> open() const;
    void put(std::u16string_view text);

    Ref<OutputStream> out_;
    detail::Encoding encoding_;
    std::u16string halfPair_;
};

} // namespace java_io

/// `PrintStream::Body`, to derive from where Java extends PrintStream. It never throws IOException.
class detail::PrintStreamBody : public OutputStream {
public:
    static constexpr const char* className = "PrintStream";

    explicit PrintStreamBody(Ref<OutputStream> target);

    /// Each `print` and `println` comes here.
    virtual void print(String text);
    /// Flushes, and says whether anything has failed.
    virtual bool checkError();

    using OutputStream::write;
    void write(int value) override;
    void write(Array<byte> bytes, int offset, int length) override;
    void flush() override;
    void close() override;

    void visitReferences(ReferenceVisitor& visit) override { visit(out_); }

protected:
    virtual void setError() { failed_ = true; }

private:
    template <class Work>
    void attempt(Work work);

    Ref<OutputStream> out_;
    bool failed_ = false;
};

} // namespace kvm
