#include "device/storage.hpp"

#include <xxhash.h>

#include <stdexcept>

namespace palmkvm {
namespace {

std::uint32_t palmSeconds(Millis clock) {
    constexpr std::chrono::seconds from1904To1970{2'082'844'800};
    return static_cast<std::uint32_t>(clock / 1s + from1904To1970.count());
}

} // namespace

DatabaseHash hashOfDatabase(std::span<const std::uint8_t> file) {
    return DatabaseHash{XXH3_64bits(file.data(), file.size())};
}

const PdbItem& Storage::Entry::item(std::size_t index) {
    slot(index).isNews = false;
    return slot(index).item;
}

void Storage::Entry::assign(Pdb pdb) {
    std::vector<Slot> slots;
    slots.reserve(pdb.items.size());
    for (PdbItem& item : std::exchange(pdb.items, {})) {
        const std::size_t index = slots.size();
        const bool isNews =
            index >= size() || slot(index).isNews || slot(index).item.data != item.data;
        slots.push_back({std::move(item), isNews});
    }
    slots_ = std::move(slots);
    order_.clear();
    while (order_.size() < slots_.size()) {
        order_.push_back(static_cast<std::uint16_t>(order_.size()));
    }
    freeSlots_.clear();
    ids_.clear();
    header_ = std::move(pdb);
    exists_ = true;
}

Bytes Storage::Entry::file() const {
    if (!original_.empty()) {
        return original_;
    }
    Pdb pdb = header_;
    pdb.items.reserve(size());
    for (const std::uint16_t slot : order_) {
        pdb.items.push_back(slots_[slot].item);
    }
    return serialisePdb(pdb);
}

StoredDatabase Storage::Entry::takeChange() {
    changed_ = false;
    StoredDatabase change{header_.utf8Name(), file(), basis_};
    basis_ = hashOfDatabase(change.file);
    return change;
}

// ---- For the host ----

Storage::Storage(std::span<const Bytes> files) {
    for (const Bytes& file : files) {
        if (Entry* entry = entries_.contains(databaseNameIn(file)) ? nullptr : load(file)) {
            for (Entry::Slot& slot : entry->slots_) {
                slot.isNews = false;
            }
        }
    }
}

Storage::Entry& Storage::entryNamed(const std::string& name) {
    std::shared_ptr<Entry>& entry = entries_[name];
    if (!entry) {
        entry = std::make_shared<Entry>();
    }
    return *entry;
}

/// Null for a damaged file. Whoever read it can name it, and has.
Storage::Entry* Storage::load(const Bytes& file) {
    Pdb pdb;
    try {
        pdb = parsePdb(file);
    } catch (const std::runtime_error&) {
        return nullptr;
    }
    Entry& entry = entryNamed(pdb.utf8Name());
    if (entry.changed_) {
        displaced_.push_back(entry.takeChange());
    }
    entry.assign(std::move(pdb));
    entry.original_ = file;
    entry.basis_ = hashOfDatabase(file);
    resize(entry, entry.fileSize_, file.size());
    return &entry;
}

void Storage::remove(const std::string& name) {
    if (const auto found = entries_.find(name); found != entries_.end()) {
        Entry& entry = *found->second;
        if (entry.changed_) {
            displaced_.push_back(entry.takeChange());
        }
        entry.exists_ = false;
        entry.basis_ = DatabaseHash::none;
    }
}

std::vector<StoredDatabase> Storage::takeChanges() {
    std::vector<StoredDatabase> changes = std::exchange(displaced_, {});
    if (std::exchange(hasChanges_, false)) {
        for (const auto& [name, entry] : entries_) {
            if (entry->changed_) {
                changes.push_back(entry->takeChange());
            }
        }
    }
    return changes;
}

DatabaseHashes Storage::hashes() const {
    DatabaseHashes hashes;
    for (const auto& [name, entry] : entries_) {
        if (entry->exists_) {
            hashes[name] = entry->basis_;
        }
    }
    return hashes;
}

std::vector<StoredDatabase> Storage::all() const {
    std::vector<StoredDatabase> databases;
    for (const auto& [name, entry] : entries_) {
        if (entry->exists_) {
            databases.push_back({name, entry->file()});
        }
    }
    return databases;
}

// ---- For the program ----

std::shared_ptr<Storage::Entry> Storage::find(FourCc type, FourCc creator) {
    std::shared_ptr<Entry> best;
    for (const auto& [name, entry] : entries_) {
        const Pdb& pdb = entry->header_;
        if (entry->exists_ && pdb.type == type && pdb.creator == creator &&
            (!best || pdb.version > best->header_.version)) {
            best = entry;
        }
    }
    if (best) {
        use(*best);
    }
    return best;
}

bool Storage::create(Pdb blank, Millis clock) {
    const std::string name = blank.utf8Name();
    if (const auto taken = entries_.find(name); taken != entries_.end() && taken->second->exists_) {
        use(*taken->second);
        return false;
    }
    const std::size_t size = serialisePdb(blank).size();
    if (name.empty() || name.find('\0') != std::string::npos ||
        blank.name.size() > Pdb::nameLimit || countInUse_ >= databaseLimit ||
        !hasRoomFor(0, size)) {
        return false;
    }
    blank.created = palmSeconds(clock);
    Entry& entry = entryNamed(name);
    entry.assign(std::move(blank));
    resize(entry, entry.fileSize_, size);
    use(entry);
    noteChange(entry, clock);
    return true;
}

bool Storage::addRecord(Entry& entry, Bytes data, Millis clock) {
    const std::size_t size = Pdb::recordEntrySize + data.size();
    if (data.size() > recordSizeLimit || entry.size() >= Pdb::itemLimit || !hasRoomFor(0, size)) {
        return false;
    }
    resize(entry, 0, size);
    if (entry.ids_.empty()) { // a file's seed need not be above its ids
        for (const std::uint16_t slot : entry.order_) {
            entry.ids_.insert(entry.slots_[slot].item.id);
        }
    }
    std::uint32_t& id = entry.header_.idSeed;
    do {
        id = id % PdbItem::lastRecordId + 1;
    } while (!entry.ids_.insert(id).second);

    if (entry.freeSlots_.empty()) {
        entry.freeSlots_.push_back(static_cast<std::uint16_t>(entry.slots_.size()));
        entry.slots_.emplace_back();
    }
    entry.order_.push_back(entry.freeSlots_.back());
    entry.freeSlots_.pop_back();
    entry.slots_[entry.order_.back()] = {{std::move(data), id, PdbItem::dirtyBit}};
    noteChange(entry, clock);
    return true;
}

bool Storage::setRecord(Entry& entry, std::size_t index, Bytes data, Millis clock) {
    Entry::Slot& slot = entry.slot(index);
    Bytes& record = slot.item.data;
    if (data.size() > recordSizeLimit || !hasRoomFor(record.size(), data.size())) {
        return false;
    }
    if (record != data) {
        resize(entry, record.size(), data.size());
        record = std::move(data);
        entry.basis_ = std::exchange(slot.isNews, false) ? DatabaseHash::none : entry.basis_;
        noteChange(entry, clock);
    }
    return true;
}

void Storage::deleteRecord(Entry& entry, std::size_t index, Millis clock) {
    const Entry::Slot deleted = std::move(entry.slot(index));
    resize(entry, Pdb::recordEntrySize + deleted.item.data.size(), 0);
    entry.basis_ = deleted.isNews ? DatabaseHash::none : entry.basis_;
    entry.ids_.erase(deleted.item.id);
    entry.freeSlots_.push_back(entry.order_[index]);
    entry.order_.erase(entry.order_.begin() + static_cast<std::ptrdiff_t>(index));
    noteChange(entry, clock);
}

void Storage::use(Entry& entry) {
    if (!std::exchange(entry.inUse_, true)) {
        bytesInUse_ += entry.fileSize_;
        ++countInUse_;
        newlyUsed_.push_back(entry.header_.utf8Name());
    }
}

void Storage::resize(Entry& entry, std::size_t oldSize, std::size_t newSize) {
    entry.fileSize_ += newSize - oldSize;
    bytesInUse_ += entry.inUse_ ? newSize - oldSize : 0;
}

void Storage::noteChange(Entry& entry, Millis clock) {
    entry.header_.modified = palmSeconds(clock);
    ++entry.header_.modificationNumber;
    entry.original_ = Bytes();
    entry.exists_ = entry.changed_ = hasChanges_ = true;
}

} // namespace palmkvm
