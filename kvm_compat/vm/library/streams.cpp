// java.io's streams of bytes.

#include "vm/library/output_peer.hpp"

#include <kvm/io.hpp>

// NOLINTBEGIN(performance-unnecessary-value-param): the library's signatures
namespace palmkvm::vm {
namespace {

template <class Base>
struct InputPeer : Peer<Base> {
    using Peer<Base>::Peer;

    int read() override {
        if constexpr (std::is_abstract_v<Base>) {
            return this->template callJava<int>("int read()");
        } else {
            return this->callOverride("int read()", [&] { return Base::read(); });
        }
    }
    // clang-format off
    int read(Array<byte> buffer) override { return this->callOverride("int read(byte[])", [&] { return Base::read(buffer); }, buffer); }
    int read(Array<byte> buffer, int offset, int length) override { return this->callOverride("int read(byte[], int, int)", [&] { return Base::read(buffer, offset, length); }, buffer, offset, length); }
    Long64 skip(Long64 wanted) override { return this->callOverride("long skip(long)", [&] { return Base::skip(wanted); }, wanted); }
    int available() override { return this->callOverride("int available()", [&] { return Base::available(); }); }
    void close() override { this->callOverride("void close()", [&] { Base::close(); }); }
    bool markSupported() override { return this->callOverride("boolean markSupported()", [&] { return Base::markSupported(); }); }
    void mark(int readLimit) override { this->callOverride("void mark(int)", [&] { Base::mark(readLimit); }, readLimit); }
    void reset() override { this->callOverride("void reset()", [&] { Base::reset(); }); }
    // clang-format on
};

struct DataInputAdapter : Adapter<kvm::DataInput> {
    // clang-format off
    bool readBoolean() override { return callJava<bool>("boolean readBoolean()"); }
    byte readByte() override { return callJava<byte>("byte readByte()"); }
    int readUnsignedByte() override { return callJava<int>("int readUnsignedByte()"); }
    short readShort() override { return callJava<short>("short readShort()"); }
    int readUnsignedShort() override { return callJava<int>("int readUnsignedShort()"); }
    char16_t readChar() override { return callJava<char16_t>("char readChar()"); }
    int readInt() override { return callJava<int>("int readInt()"); }
    Long64 readLong() override { return callJava<Long64>("long readLong()"); }
    String readUTF() override { return callJava<String>("String readUTF()"); }
    void readFully(Array<byte> buffer) override { callJava("void readFully(byte[])", buffer); }
    void readFully(Array<byte> buffer, int offset, int length) override { callJava("void readFully(byte[], int, int)", buffer, offset, length); }
    int skipBytes(int count) override { return callJava<int>("int skipBytes(int)", count); }
    // clang-format on
};

struct ByteInputFields : kvm::ByteArrayInputStream {
    using ByteArrayInputStream::buf, ByteArrayInputStream::count, ByteArrayInputStream::mark_,
        ByteArrayInputStream::pos;
};

struct ByteOutputFields : kvm::ByteArrayOutputStream {
    using ByteArrayOutputStream::buf, ByteArrayOutputStream::count;
};

struct DataInputFields : kvm::DataInputStream {
    using DataInputStream::in;
};

struct DataOutputFields : kvm::DataOutputStream {
    using DataOutputStream::out;
};

} // namespace

void bindStreams(Library& library) {
    using kvm::ByteArrayInputStream, kvm::ByteArrayOutputStream, kvm::DataInput,
        kvm::DataInputStream, kvm::DataOutputStream, kvm::InputStream, kvm::OutputStream;
    // clang-format off
    library.add<InputStream>("abstract class java.io.InputStream", {
        {"InputStream()", construct<InputPeer<InputStream>>},
        {"abstract int read() throws IOException", overload<>(&InputStream::read)},
        {"int read(byte[]) throws IOException", overload<Array<byte>>(&InputStream::read)},
        {"int read(byte[], int, int) throws IOException", overload<Array<byte>, int, int>(&InputStream::read)},
        {"long skip(long) throws IOException", &InputStream::skip},
        {"int available() throws IOException", &InputStream::available},
        {"void close() throws IOException", &InputStream::close},
        {"boolean markSupported()", &InputStream::markSupported},
        {"void mark(int)", &InputStream::mark},
        {"void reset() throws IOException", &InputStream::reset},
    });
    library.add<ByteArrayInputStream>("class java.io.ByteArrayInputStream extends InputStream", {
        field<&ByteInputFields::buf>("protected byte[] buf"),
        field<&ByteInputFields::pos>("protected int pos"),
        field<&ByteInputFields::mark_>("protected int mark"),
        field<&ByteInputFields::count>("protected int count"),
        {"ByteArrayInputStream(byte[])", construct<InputPeer<ByteArrayInputStream>, Array<byte>>},
        {"ByteArrayInputStream(byte[], int, int)", construct<InputPeer<ByteArrayInputStream>, Array<byte>, int, int>},
        {"int read()", overload<>(&InputStream::read)},
        {"int read(byte[], int, int)", overload<Array<byte>, int, int>(&InputStream::read)},
        {"long skip(long)", &InputStream::skip},
        {"int available()", &InputStream::available},
        {"void close() throws IOException", &InputStream::close},
        {"boolean markSupported()", &InputStream::markSupported},
        {"void mark(int)", &InputStream::mark},
        {"void reset()", &InputStream::reset},
    });
    library.addInterface<DataInput, DataInputAdapter>("interface java.io.DataInput", {
        "boolean readBoolean() throws IOException",
        "byte readByte() throws IOException",
        "int readUnsignedByte() throws IOException",
        "short readShort() throws IOException",
        "int readUnsignedShort() throws IOException",
        "char readChar() throws IOException",
        "int readInt() throws IOException",
        "long readLong() throws IOException",
        "String readUTF() throws IOException",
        "void readFully(byte[]) throws IOException",
        "void readFully(byte[], int, int) throws IOException",
        "int skipBytes(int) throws IOException",
    });
    library.add<DataInputStream>("class java.io.DataInputStream extends InputStream implements DataInput", {
        field<&DataInputFields::in>("protected InputStream in"),
        {"DataInputStream(InputStream)", construct<InputPeer<DataInputStream>, Ref<InputStream>>},
        {"int read() throws IOException", overload<>(&DataInputStream::read)},
        {"int read(byte[]) throws IOException", overload<Array<byte>>(&DataInputStream::read)},
        {"int read(byte[], int, int) throws IOException", overload<Array<byte>, int, int>(&DataInputStream::read)},
        {"long skip(long) throws IOException", &DataInputStream::skip},
        {"int available() throws IOException", &DataInputStream::available},
        {"void close() throws IOException", &DataInputStream::close},
        {"boolean markSupported()", &DataInputStream::markSupported},
        {"void mark(int)", &DataInputStream::mark},
        {"void reset() throws IOException", &DataInputStream::reset},
        {"boolean readBoolean() throws IOException", &DataInputStream::readBoolean},
        {"byte readByte() throws IOException", &DataInputStream::readByte},
        {"int readUnsignedByte() throws IOException", &DataInputStream::readUnsignedByte},
        {"short readShort() throws IOException", &DataInputStream::readShort},
        {"int readUnsignedShort() throws IOException", &DataInputStream::readUnsignedShort},
        {"char readChar() throws IOException", &DataInputStream::readChar},
        {"int readInt() throws IOException", &DataInputStream::readInt},
        {"long readLong() throws IOException", &DataInputStream::readLong},
        {"String readUTF() throws IOException", overload<>(&DataInputStream::readUTF)},
        {"void readFully(byte[]) throws IOException", overload<Array<byte>>(&DataInputStream::readFully)},
        {"void readFully(byte[], int, int) throws IOException", overload<Array<byte>, int, int>(&DataInputStream::readFully)},
        {"int skipBytes(int) throws IOException", &DataInputStream::skipBytes},
        {"static String readUTF(DataInput) throws IOException", [](const Ref<DataInput>& in) { return DataInputStream::readUTF(in); }},
    });
    library.add<OutputStream>("abstract class java.io.OutputStream", {
        {"OutputStream()", construct<OutputPeer<OutputStream>>},
        {"abstract void write(int) throws IOException", overload<int>(&OutputStream::write)},
        {"void write(byte[]) throws IOException", overload<Array<byte>>(&OutputStream::write)},
        {"void write(byte[], int, int) throws IOException", overload<Array<byte>, int, int>(&OutputStream::write)},
        {"void flush() throws IOException", &OutputStream::flush},
        {"void close() throws IOException", &OutputStream::close},
    });
    library.add<ByteArrayOutputStream>("class java.io.ByteArrayOutputStream extends OutputStream", {
        field<&ByteOutputFields::buf>("protected byte[] buf"),
        field<&ByteOutputFields::count>("protected int count"),
        {"ByteArrayOutputStream()", construct<OutputPeer<ByteArrayOutputStream>>},
        {"ByteArrayOutputStream(int)", construct<OutputPeer<ByteArrayOutputStream>, int>},
        {"void write(int)", overload<int>(&OutputStream::write)},
        {"void write(byte[], int, int)", overload<Array<byte>, int, int>(&OutputStream::write)},
        {"void close() throws IOException", &ByteArrayOutputStream::close},
        {"void reset()", &ByteArrayOutputStream::reset},
        {"int size()", &ByteArrayOutputStream::size},
        {"byte[] toByteArray()", &ByteArrayOutputStream::toByteArray},
        {"String toString()", &ByteArrayOutputStream::toString},
    });
    library.add("interface java.io.DataOutput", {
        "void write(int) throws IOException",
        "void write(byte[]) throws IOException",
        "void write(byte[], int, int) throws IOException",
        "void writeBoolean(boolean) throws IOException",
        "void writeByte(int) throws IOException",
        "void writeShort(int) throws IOException",
        "void writeChar(int) throws IOException",
        "void writeInt(int) throws IOException",
        "void writeLong(long) throws IOException",
        "void writeChars(String) throws IOException",
        "void writeUTF(String) throws IOException",
    });
    library.add<DataOutputStream>("class java.io.DataOutputStream extends OutputStream implements DataOutput", {
        field<&DataOutputFields::out>("protected OutputStream out"),
        {"DataOutputStream(OutputStream)", construct<OutputPeer<DataOutputStream>, Ref<OutputStream>>},
        {"void flush() throws IOException", &DataOutputStream::flush},
        {"void close() throws IOException", &DataOutputStream::close},
        {"void write(int) throws IOException", overload<int>(&DataOutputStream::write)},
        {"void write(byte[]) throws IOException", overload<Array<byte>>(&DataOutputStream::write)},
        {"void write(byte[], int, int) throws IOException", overload<Array<byte>, int, int>(&DataOutputStream::write)},
        {"void writeBoolean(boolean) throws IOException", &DataOutputStream::writeBoolean},
        {"void writeByte(int) throws IOException", &DataOutputStream::writeByte},
        {"void writeShort(int) throws IOException", &DataOutputStream::writeShort},
        {"void writeChar(int) throws IOException", &DataOutputStream::writeChar},
        {"void writeInt(int) throws IOException", &DataOutputStream::writeInt},
        {"void writeLong(long) throws IOException", &DataOutputStream::writeLong},
        {"void writeChars(String) throws IOException", &DataOutputStream::writeChars},
        {"void writeUTF(String) throws IOException", &DataOutputStream::writeUTF},
    });
    // clang-format on
}

} // namespace palmkvm::vm
// NOLINTEND(performance-unnecessary-value-param)
