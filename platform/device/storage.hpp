#pragma once

// The device's databases. They live in memory: the host takes what has changed, and saves it.

#include "device/device_time.hpp"
#include "device/pdb.hpp"

#include <map>
#include <memory>
#include <unordered_set>

namespace palmkvm {

struct StoredDatabase {
    std::string name; ///< The name inside the file, in UTF-8. It may hold any character.
    Bytes file;       ///< The whole .pdb file.

    bool operator==(const StoredDatabase&) const = default;
};

class Storage {
public:
    /// What all the databases' files together may take, and how many a program may bring about.
    static constexpr std::size_t capacity = Pdb::sizeLimit;
    static constexpr std::size_t databaseLimit = 1024;
    static constexpr std::size_t recordSizeLimit = 65'505;

    /// One database. Only its Storage changes it.
    class Entry {
    public:
        explicit Entry(Pdb pdb);

        /// All but the items.
        const Pdb& header() const { return header_; }
        std::size_t size() const { return order_.size(); }
        const PdbItem& item(std::size_t index) const { return slots_[order_.at(index)]; }

    private:
        friend Storage;
        Bytes file() const;

        /// Items stay in their slots, so that a deletion shifts two bytes a record and no more.
        std::vector<PdbItem> slots_;
        std::vector<std::uint16_t> order_, freeSlots_;
        Pdb header_;
        Bytes original_; ///< The file that it came from, until it is first changed.
        std::unordered_set<std::uint32_t> ids_; ///< The records', from the first `addRecord` on.
        bool changed_ = false;
    };

    /// Passes over a file that is damaged, or has the name of an earlier one.
    explicit Storage(std::span<const Bytes> files);

    // ---- For the host ----

    /// The databases made or changed since the last call.
    std::vector<StoredDatabase> takeChanges();
    /// As `takeChanges`, for history that is being run again.
    void forgetChanges();
    /// In order of name. One that has not been changed is, byte for byte, the file it came from.
    std::vector<StoredDatabase> all() const;

    // ---- For the program. `clock` counts from 1970. A failure changes nothing. ----

    /// Of several, the one of the highest version. Null if there is none.
    std::shared_ptr<Entry> find(FourCc type, FourCc creator) const;
    bool create(Pdb blank, Millis clock);
    bool addRecord(Entry& entry, Bytes data, Millis clock);
    /// For these two, the record must exist.
    bool setRecord(Entry& entry, std::size_t index, Bytes data, Millis clock);
    void deleteRecord(Entry& entry, std::size_t index, Millis clock);

private:
    /// Accounts for something that changes size. False where it would grow past `capacity`.
    bool reallot(std::size_t oldSize, std::size_t newSize);
    void noteChange(Entry& entry, Millis clock);

    std::map<std::string, std::shared_ptr<Entry>> entries_;
    std::size_t used_ = 0;
    bool hasChanges_ = false; ///< Saves each frame a look at every entry.
};

} // namespace palmkvm
