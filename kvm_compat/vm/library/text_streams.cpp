// java.io's readers and writers, and PrintStream.

#include "vm/library/output_peer.hpp"

#include <kvm/io.hpp>

// NOLINTBEGIN(performance-unnecessary-value-param): the library's signatures
namespace palmkvm::vm {
namespace {

template <class Base>
struct ReaderPeer : Peer<Base> {
    using Peer<Base>::Peer;
    using Base::read;

    int read(Array<char16_t> buffer, int offset, int length) override {
        if constexpr (std::is_abstract_v<Base>) {
            return this->template callJava<int>("int read(char[], int, int)", buffer, offset,
                                                length);
        } else {
            return this->callOverride(
                "int read(char[], int, int)", [&] { return Base::read(buffer, offset, length); },
                buffer, offset, length);
        }
    }
    void close() override {
        if constexpr (std::is_abstract_v<Base>) {
            this->callJava("void close()");
        } else {
            this->callOverride("void close()", [&] { Base::close(); });
        }
    }
};

template <class Base>
struct WriterPeer : Peer<Base> {
    using Peer<Base>::Peer;
    using Base::write;

    void write(Array<char16_t> text, int offset, int length) override {
        if constexpr (std::is_abstract_v<Base>) {
            this->callJava("void write(char[], int, int)", text, offset, length);
        } else {
            this->callOverride(
                "void write(char[], int, int)", [&] { Base::write(text, offset, length); }, text,
                offset, length);
        }
    }
    // clang-format off
    void write(String text, int offset, int length) override { this->callOverride("void write(String, int, int)", [&] { Base::write(text, offset, length); }, text, offset, length); }
    // clang-format on
    void flush() override {
        if constexpr (std::is_abstract_v<Base>) {
            this->callJava("void flush()");
        } else {
            this->callOverride("void flush()", [&] { Base::flush(); });
        }
    }
    void close() override {
        if constexpr (std::is_abstract_v<Base>) {
            this->callJava("void close()");
        } else {
            this->callOverride("void close()", [&] { Base::close(); });
        }
    }
};

struct PrintStreamPeer : OutputPeer<kvm::PrintStream::Body> {
    using OutputPeer::OutputPeer, PrintStreamBody::setError;
    // clang-format off
    void print(String text) override { callOverride("void print(String)", [&] { PrintStreamBody::print(text); }, text); }
    // clang-format on
};

struct ReaderFields : kvm::Reader {
    using Reader::lock;
};

struct WriterFields : kvm::Writer {
    using Writer::lock;
};

template <class Value>
void printValue(const kvm::PrintStream& out, Value value, Site at) {
    out.print(value, at);
}

template <class Value>
void printLine(const kvm::PrintStream& out, Value value, Site at) {
    out.println(value, at);
}

} // namespace

void bindTextStreams(Library& library) {
    using kvm::InputStream, kvm::InputStreamReader, kvm::OutputStream, kvm::OutputStreamWriter,
        kvm::PrintStream, kvm::Reader, kvm::Writer;
    // clang-format off
    library.add<Reader>("abstract class java.io.Reader", {
        field<&ReaderFields::lock>("protected Object lock"),
        {"protected Reader()", construct<ReaderPeer<Reader>>},
        {"protected Reader(Object)", construct<ReaderPeer<Reader>, Ref<kvm::Object>>},
        {"int read() throws IOException", overload<>(&Reader::read)},
        {"int read(char[]) throws IOException", overload<Array<char16_t>>(&Reader::read)},
        {"abstract int read(char[], int, int) throws IOException", overload<Array<char16_t>, int, int>(&Reader::read)},
        {"abstract void close() throws IOException", &Reader::close},
        {"long skip(long) throws IOException", &Reader::skip},
        {"boolean ready() throws IOException", &Reader::ready},
        {"boolean markSupported()", &Reader::markSupported},
        {"void mark(int) throws IOException", &Reader::mark},
        {"void reset() throws IOException", &Reader::reset},
    });
    library.add<InputStreamReader>("class java.io.InputStreamReader extends Reader", {
        {"InputStreamReader(InputStream)", construct<ReaderPeer<InputStreamReader>, Ref<InputStream>>},
        {"InputStreamReader(InputStream, String) throws UnsupportedEncodingException", construct<ReaderPeer<InputStreamReader>, Ref<InputStream>, String>},
        {"int read() throws IOException", overload<>(&Reader::read)},
        {"int read(char[], int, int) throws IOException", overload<Array<char16_t>, int, int>(&Reader::read)},
        {"void close() throws IOException", &Reader::close},
        {"long skip(long) throws IOException", &Reader::skip},
        {"boolean ready() throws IOException", &Reader::ready},
        {"boolean markSupported()", &Reader::markSupported},
        {"void mark(int) throws IOException", &Reader::mark},
        {"void reset() throws IOException", &Reader::reset},
    });
    library.add<Writer>("abstract class java.io.Writer", {
        field<&WriterFields::lock>("protected Object lock"),
        {"protected Writer()", construct<WriterPeer<Writer>>},
        {"protected Writer(Object)", construct<WriterPeer<Writer>, Ref<kvm::Object>>},
        {"void write(int) throws IOException", overload<int>(&Writer::write)},
        {"void write(char[]) throws IOException", overload<Array<char16_t>>(&Writer::write)},
        {"abstract void write(char[], int, int) throws IOException", overload<Array<char16_t>, int, int>(&Writer::write)},
        {"void write(String) throws IOException", overload<String>(&Writer::write)},
        {"void write(String, int, int) throws IOException", overload<String, int, int>(&Writer::write)},
        {"abstract void flush() throws IOException", &Writer::flush},
        {"abstract void close() throws IOException", &Writer::close},
    });
    library.add<OutputStreamWriter>("class java.io.OutputStreamWriter extends Writer", {
        {"OutputStreamWriter(OutputStream)", construct<WriterPeer<OutputStreamWriter>, Ref<OutputStream>>},
        {"OutputStreamWriter(OutputStream, String) throws UnsupportedEncodingException", construct<WriterPeer<OutputStreamWriter>, Ref<OutputStream>, String>},
        {"void write(int) throws IOException", overload<int>(&Writer::write)},
        {"void write(char[], int, int) throws IOException", overload<Array<char16_t>, int, int>(&Writer::write)},
        {"void write(String, int, int) throws IOException", overload<String, int, int>(&Writer::write)},
        {"void flush() throws IOException", &Writer::flush},
        {"void close() throws IOException", &Writer::close},
    });
    library.add<PrintStream>("class java.io.PrintStream extends OutputStream", {
        {"PrintStream(OutputStream)", construct<PrintStreamPeer, Ref<OutputStream>>},
        {"void print(boolean)", printValue<bool>},
        {"void print(char)", printValue<char16_t>},
        {"void print(int)", printValue<int>},
        {"void print(long)", printValue<Long64>},
        {"void print(char[])", printValue<Array<char16_t>>},
        {"void print(String)", printValue<String>},
        {"void print(Object)", [](const PrintStream& out, JavaObject* object, Site at) { out.print(textOf(object), at); }},
        {"void println(boolean)", printLine<bool>},
        {"void println(char)", printLine<char16_t>},
        {"void println(int)", printLine<int>},
        {"void println(long)", printLine<Long64>},
        {"void println(char[])", printLine<Array<char16_t>>},
        {"void println(String)", printLine<String>},
        {"void println(Object)", [](const PrintStream& out, JavaObject* object, Site at) { out.println(textOf(object), at); }},
        {"void println()", [](const PrintStream& out, Site at) { out.println("", at); }},
        {"void write(int)", overload<int, Site>(&PrintStream::write)},
        {"void write(byte[], int, int)", overload<const Array<byte>&, int, int, Site>(&PrintStream::write)},
        {"void flush()", &PrintStream::flush},
        {"void close()", &PrintStream::close},
        {"boolean checkError()", &PrintStream::checkError},
        {"protected void setError()", &PrintStreamPeer::setError},
    });
    // clang-format on
}

} // namespace palmkvm::vm
// NOLINTEND(performance-unnecessary-value-param)
