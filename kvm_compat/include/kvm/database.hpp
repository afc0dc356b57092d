#pragma once

#include <kvm/array.hpp>
#include <kvm/string.hpp>

namespace kvm {

/// A list of records that outlasts the program, as a .pdb file. Copies share one open database,
/// and a Database may be null. Failures return, and never throw. The usual way in:
///
///     Database scores(type, creator, Database::READWRITE);
///     if (!scores.isOpen()) {
///         Database::create(0, "Pong scores", creator, type, false);
///         scores = Database(type, creator, Database::READWRITE);
///     }
class Database {
public:
    static constexpr int READONLY = 1, WRITEONLY = 2, READWRITE = 3;
    static constexpr int ENDOFDATABASE = 0xFFFF;

    /// Does not open it. False for a name that is taken, empty or over 31 characters, and for any
    /// card but 0. The ids are four characters packed big-endian: 0x44415441 is "DATA".
    static bool create(int cardNo, const String& name, int creatorID, int typeID, bool resDB,
                       Site site = Site::here());

    Database() = default;
    Database(std::nullptr_t) {}
    /// Opens by type and creator, which is the reverse of `create`'s order.
    Database(int typeID, int creatorID, int mode, Site site = Site::here());

    bool isOpen(Site site = Site::here()) const;
    /// Changes are saved whether or not this is called.
    void close(Site site = Site::here()) const;
    /// 0 unless it is open.
    int getNumberOfRecords(Site site = Site::here()) const;

    /// A copy, or null.
    Array<byte> getRecord(int recordNumber, Site site = Site::here()) const;
    /// A record may take any new size up to 65,505 bytes. The number is cut to 16 bits, and
    /// ENDOFDATABASE, or -1, appends.
    bool setRecord(int recordNumber, const Array<byte>& data, Site site = Site::here()) const;
    bool addRecord(const Array<byte>& data, Site site = Site::here()) const;
    /// Later records move down.
    bool deleteRecord(int recordNumber, Site site = Site::here()) const;

    /// Both move as much as the record and the buffer have room for, and return how many bytes.
    int readRecordToBuffer(int recordNumber, int readOffset, int length, const Array<byte>& buffer,
                           int writeOffset, Site site = Site::here()) const;
    int writeRecordFromBuffer(int recordNumber, int writeOffset, int length,
                              const Array<byte>& buffer, int readOffset,
                              Site site = Site::here()) const;

    explicit operator bool() const { return static_cast<bool>(access_); }
    friend bool operator==(const Database&, const Database&) = default;

private:
    struct Access;
    Ref<Access> access() const;

    Ref<Access> access_;
};

} // namespace kvm
