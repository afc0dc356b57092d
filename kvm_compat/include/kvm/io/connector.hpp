#pragma once

// javax.microedition.io. The one scheme is "resource:", so the other interfaces are here only for a
// program's own classes to name.

#include <kvm/io/data_streams.hpp>

namespace kvm::java_io {

struct ConnectionNotFoundException : IOException {
    using IOException::IOException;
};

class Connection : public virtual Object {
public:
    virtual void close() = 0;
};

class InputConnection : public virtual Connection {
public:
    virtual Ref<InputStream> openInputStream() = 0;
    virtual Ref<DataInputStream> openDataInputStream() = 0;
};

class OutputConnection : public virtual Connection {
public:
    virtual Ref<OutputStream> openOutputStream() = 0;
    virtual Ref<DataOutputStream> openDataOutputStream() = 0;
};

class StreamConnection : public virtual InputConnection, public virtual OutputConnection {};

class ContentConnection : public virtual StreamConnection {
public:
    virtual String getType() = 0;
    virtual String getEncoding() = 0;
    virtual std::int64_t getLength() = 0;
};

class StreamConnectionNotifier : public virtual Connection {
public:
    virtual Ref<StreamConnection> acceptAndOpen() = 0;
};

class Datagram : public DataInput, public DataOutput {
public:
    virtual String getAddress() = 0;
    virtual Array<byte> getData() = 0;
    virtual int getLength() = 0;
    virtual int getOffset() = 0;
    virtual void setAddress(String address) = 0;
    virtual void setAddress(Ref<Datagram> reference) = 0;
    virtual void setData(Array<byte> buffer, int offset, int length) = 0;
    virtual void setLength(int length) = 0;
    virtual void reset() = 0;
};

class DatagramConnection : public virtual Connection {
public:
    virtual int getMaximumLength() = 0;
    virtual int getNominalLength() = 0;
    virtual Ref<Datagram> newDatagram(int size) = 0;
    virtual Ref<Datagram> newDatagram(int size, String address) = 0;
    virtual Ref<Datagram> newDatagram(Array<byte> buffer, int size) = 0;
    virtual Ref<Datagram> newDatagram(Array<byte> buffer, int size, String address) = 0;
    virtual void send(Ref<Datagram> datagram) = 0;
    virtual void receive(Ref<Datagram> datagram) = 0;
};

/// "resource:NAME" opens one of the program's resources, by its path from the root. Any other
/// scheme, and a resource that is missing, throw ConnectionNotFoundException.
class Connector {
public:
    static constexpr int READ = 1, WRITE = 2, READ_WRITE = 3;

    /// Gives an InputConnection.
    static Ref<Connection> open(const String& name, int mode = READ_WRITE, bool timeouts = false,
                                Site site = Site::here());
    static Ref<InputStream> openInputStream(const String& name, Site site = Site::here());
    static Ref<DataInputStream> openDataInputStream(const String& name, Site site = Site::here());
    /// Nothing can be written, so both throw.
    static Ref<OutputStream> openOutputStream(const String& name, Site site = Site::here());
    static Ref<DataOutputStream> openDataOutputStream(const String& name, Site site = Site::here());
};

} // namespace kvm::java_io
