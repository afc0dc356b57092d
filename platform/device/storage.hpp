#pragma once

// The device's databases. They live in memory: the host takes what has changed, and saves it.

#include "device/device_time.hpp"
#include "device/pdb.hpp"

#include <map>
#include <memory>
#include <unordered_set>
#include <utility>

namespace palmkvm {

/// Tells one .pdb file's contents from another's.
enum class DatabaseHash : std::uint64_t { none };
DatabaseHash hashOfDatabase(std::span<const std::uint8_t> file);

/// By the databases' names.
using DatabaseHashes = std::map<std::string, DatabaseHash>;

struct StoredDatabase {
    std::string name; ///< The name inside the file, in UTF-8. It may hold any character.
    Bytes file;       ///< The whole .pdb file.
    /// The contents that it grew from, and so may replace with nothing lost. None for a new
    /// database, and where the program has overwritten a record that it had not read.
    DatabaseHash basis = DatabaseHash::none;

    bool operator==(const StoredDatabase&) const = default;
};

/// A database is in use once the program has opened it, or tried to make one of its name. Those
/// that are not in use have no effect on a run, so its recording leaves them out.
class Storage {
public:
    /// What the files of the databases in use may take together, and how many there may be.
    static constexpr std::size_t capacity = Pdb::sizeLimit;
    static constexpr std::size_t databaseLimit = 1024;
    static constexpr std::size_t recordSizeLimit = 65'505;

    /// One database. Only its Storage changes it.
    class Entry {
    public:
        /// All but the items.
        const Pdb& header() const { return header_; }
        std::size_t size() const { return order_.size(); }
        /// For the program to read.
        const PdbItem& item(std::size_t index);

    private:
        friend Storage;
        struct Slot {
            PdbItem item;
            bool isNews = false; ///< The host has changed it since the program last read it.
        };

        void assign(Pdb pdb);
        Slot& slot(std::size_t index) { return slots_[order_.at(index)]; }
        Bytes file() const;
        StoredDatabase takeChange();

        /// Items stay in their slots, so that a deletion shifts two bytes a record and no more.
        std::vector<Slot> slots_;
        std::vector<std::uint16_t> order_, freeSlots_;
        Pdb header_;
        Bytes original_; ///< The file that it came from, until it is first changed.
        std::unordered_set<std::uint32_t> ids_; ///< The records', from the first `addRecord` on.
        std::size_t fileSize_ = 0;
        DatabaseHash basis_ = DatabaseHash::none;
        bool exists_ = false; ///< One that is removed stays for those who have it open.
        bool inUse_ = false;
        bool changed_ = false;
    };

    /// Passes over a file that is damaged, or has the name of an earlier one.
    explicit Storage(std::span<const Bytes> files);

    // ---- For the host ----

    /// The databases made or changed since the last call.
    std::vector<StoredDatabase> takeChanges();
    /// The names of those that have come into use since the last call.
    std::vector<std::string> takeNewlyUsed() { return std::exchange(newlyUsed_, {}); }
    /// As of the last `takeChanges`.
    DatabaseHashes hashes() const;
    /// In order of name. One that has not been changed is, byte for byte, the file it came from.
    std::vector<StoredDatabase> all() const;

    /// These two are what a HotSync does. A program that has the database open sees the new
    /// records, and one that writes to a removed database brings it back.
    void put(const Bytes& file) { load(file); }
    void remove(const std::string& name);

    // ---- For the program. `clock` counts from 1970. A failure changes nothing. ----

    /// Of several, the one of the highest version. Null if there is none.
    std::shared_ptr<Entry> find(FourCc type, FourCc creator);
    bool create(Pdb blank, Millis clock);
    bool addRecord(Entry& entry, Bytes data, Millis clock);
    /// For these two, the record must exist.
    bool setRecord(Entry& entry, std::size_t index, Bytes data, Millis clock);
    void deleteRecord(Entry& entry, std::size_t index, Millis clock);

private:
    Entry& entryNamed(const std::string& name);
    Entry* load(const Bytes& file);
    void use(Entry& entry);
    /// Accounts for a part of a database that changes size.
    void resize(Entry& entry, std::size_t oldSize, std::size_t newSize);
    bool hasRoomFor(std::size_t oldSize, std::size_t newSize) const {
        return newSize <= oldSize || bytesInUse_ + (newSize - oldSize) <= capacity;
    }
    void noteChange(Entry& entry, Millis clock);

    std::map<std::string, std::shared_ptr<Entry>> entries_;
    std::size_t bytesInUse_ = 0;
    std::size_t countInUse_ = 0;
    std::vector<std::string> newlyUsed_;
    std::vector<StoredDatabase> displaced_; ///< Changes that `put` overtook.
    bool hasChanges_ = false;               ///< Saves each frame a look at every entry.
};

} // namespace palmkvm
