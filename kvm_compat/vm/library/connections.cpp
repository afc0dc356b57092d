// javax.microedition.io.

#include "vm/library/packages.hpp"

#include <kvm/io.hpp>

// NOLINTBEGIN(performance-unnecessary-value-param): the library's signatures
namespace palmkvm::vm {
namespace {

Ref<kvm::Connection> openConnection(Call& call, String name, int mode, bool timeouts) {
    call.resultClass = &call.program.loader.libraryClass("javax/microedition/io/InputConnection");
    return kvm::Connector::open(name, mode, timeouts, call.site);
}

} // namespace

void bindConnections(Library& library) {
    using kvm::Connection, kvm::Connector, kvm::InputConnection;
    // clang-format off
    library.add("class javax.microedition.io.Connector", {
        {"static final int READ", Connector::READ},
        {"static final int WRITE", Connector::WRITE},
        {"static final int READ_WRITE", Connector::READ_WRITE},
        {"static Connection open(String) throws IOException", [](Call& call, String name) { return openConnection(call, name, Connector::READ_WRITE, false); }},
        {"static Connection open(String, int) throws IOException", [](Call& call, String name, int mode) { return openConnection(call, name, mode, false); }},
        {"static Connection open(String, int, boolean) throws IOException", openConnection},
        {"static InputStream openInputStream(String) throws IOException", &Connector::openInputStream},
        {"static DataInputStream openDataInputStream(String) throws IOException", &Connector::openDataInputStream},
        {"static OutputStream openOutputStream(String) throws IOException", &Connector::openOutputStream},
        {"static DataOutputStream openDataOutputStream(String) throws IOException", &Connector::openDataOutputStream},
    });
    library.add<Connection>("interface javax.microedition.io.Connection", {
        {"void close() throws IOException", &Connection::close},
    });
    library.add<InputConnection>("interface javax.microedition.io.InputConnection extends Connection", {
        {"InputStream openInputStream() throws IOException", &InputConnection::openInputStream},
        {"DataInputStream openDataInputStream() throws IOException", &InputConnection::openDataInputStream},
    });
    library.add("interface javax.microedition.io.OutputConnection extends Connection", {
        "OutputStream openOutputStream() throws IOException",
        "DataOutputStream openDataOutputStream() throws IOException",
    });
    library.add("interface javax.microedition.io.StreamConnection extends InputConnection, OutputConnection", {
    });
    library.add("interface javax.microedition.io.ContentConnection extends StreamConnection", {
        "String getType()",
        "String getEncoding()",
        "long getLength()",
    });
    library.add("interface javax.microedition.io.StreamConnectionNotifier extends Connection", {
        "StreamConnection acceptAndOpen() throws IOException",
    });
    library.add("interface javax.microedition.io.Datagram extends DataInput, DataOutput", {
        "String getAddress()",
        "byte[] getData()",
        "int getLength()",
        "int getOffset()",
        "void setAddress(String) throws IOException",
        "void setAddress(Datagram)",
        "void setData(byte[], int, int)",
        "void setLength(int)",
        "void reset()",
    });
    library.add("interface javax.microedition.io.DatagramConnection extends Connection", {
        "int getMaximumLength() throws IOException",
        "int getNominalLength() throws IOException",
        "Datagram newDatagram(int) throws IOException",
        "Datagram newDatagram(int, String) throws IOException",
        "Datagram newDatagram(byte[], int) throws IOException",
        "Datagram newDatagram(byte[], int, String) throws IOException",
        "void send(Datagram) throws IOException",
        "void receive(Datagram) throws IOException",
    });
    // clang-format on
}

} // namespace palmkvm::vm
// NOLINTEND(performance-unnecessary-value-param)
