#include "device/storage.hpp"

#include <numeric>
#include <stdexcept>
#include <utility>

namespace palmkvm {
namespace {

std::uint32_t palmSeconds(Millis clock) {
    constexpr std::chrono::seconds from1904To1970{2'082'844'800};
    return static_cast<std::uint32_t>(clock / 1s + from1904To1970.count());
}

} // namespace

Storage::Entry::Entry(Pdb pdb)
    : slots_(std::exchange(pdb.items, {})), order_(slots_.size()), header_(std::move(pdb)) {
    std::iota(order_.begin(), order_.end(), 0);
}

Bytes Storage::Entry::file() const {
    if (!original_.empty()) {
        return original_;
    }
    Pdb pdb = header_;
    pdb.items.reserve(size());
    for (const std::uint16_t slot : order_) {
        pdb.items.push_back(slots_[slot]);
    }
    return serialisePdb(pdb);
}

Storage::Storage(std::span<const Bytes> files) {
    for (const Bytes& file : files) {
        std::shared_ptr<Entry> entry;
        try {
            entry = std::make_shared<Entry>(parsePdb(file));
        } catch (const std::runtime_error&) {
            continue; // whoever read the file can name it, and has
        }
        entry->original_ = file;
        if (entries_.emplace(entry->header_.utf8Name(), entry).second) {
            used_ += file.size();
        }
    }
}

std::vector<StoredDatabase> Storage::takeChanges() {
    std::vector<StoredDatabase> changes;
    if (std::exchange(hasChanges_, false)) {
        for (const auto& [name, entry] : entries_) {
            if (std::exchange(entry->changed_, false)) {
                changes.push_back({name, entry->file()});
            }
        }
    }
    return changes;
}

void Storage::forgetChanges() {
    if (std::exchange(hasChanges_, false)) {
        for (const auto& [name, entry] : entries_) {
            entry->changed_ = false;
        }
    }
}

std::vector<StoredDatabase> Storage::all() const {
    std::vector<StoredDatabase> databases;
    databases.reserve(entries_.size());
    for (const auto& [name, entry] : entries_) {
        databases.push_back({name, entry->file()});
    }
    return databases;
}

std::shared_ptr<Storage::Entry> Storage::find(FourCc type, FourCc creator) const {
    std::shared_ptr<Entry> best;
    for (const auto& [name, entry] : entries_) {
        const Pdb& pdb = entry->header_;
        if (pdb.type == type && pdb.creator == creator &&
            (!best || pdb.version > best->header_.version)) {
            best = entry;
        }
    }
    return best;
}

bool Storage::create(Pdb blank, Millis clock) {
    const std::string name = blank.utf8Name();
    if (name.empty() || name.find('\0') != std::string::npos ||
        blank.name.size() > Pdb::nameLimit || entries_.contains(name) ||
        entries_.size() >= databaseLimit || !reallot(0, serialisePdb(blank).size())) {
        return false;
    }
    blank.created = palmSeconds(clock);
    entries_[name] = std::make_shared<Entry>(std::move(blank));
    noteChange(*entries_[name], clock);
    return true;
}

bool Storage::addRecord(Entry& entry, Bytes data, Millis clock) {
    if (data.size() > recordSizeLimit || entry.size() >= Pdb::itemLimit ||
        !reallot(0, Pdb::recordEntrySize + data.size())) {
        return false;
    }
    if (entry.ids_.empty()) { // a file's seed need not be above its ids
        for (const std::uint16_t slot : entry.order_) {
            entry.ids_.insert(entry.slots_[slot].id);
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
    entry.slots_[entry.order_.back()] = {std::move(data), id, PdbItem::dirtyBit};
    noteChange(entry, clock);
    return true;
}

bool Storage::setRecord(Entry& entry, std::size_t index, Bytes data, Millis clock) {
    Bytes& record = entry.slots_[entry.order_.at(index)].data;
    if (data.size() > recordSizeLimit || !reallot(record.size(), data.size())) {
        return false;
    }
    if (record != data) {
        record = std::move(data);
        noteChange(entry, clock);
    }
    return true;
}

void Storage::deleteRecord(Entry& entry, std::size_t index, Millis clock) {
    const std::uint16_t slot = entry.order_.at(index);
    const PdbItem deleted = std::move(entry.slots_[slot]);
    reallot(Pdb::recordEntrySize + deleted.data.size(), 0);
    entry.ids_.erase(deleted.id);
    entry.order_.erase(entry.order_.begin() + static_cast<std::ptrdiff_t>(index));
    entry.freeSlots_.push_back(slot);
    noteChange(entry, clock);
}

bool Storage::reallot(std::size_t oldSize, std::size_t newSize) {
    const std::size_t used = used_ - oldSize + newSize;
    if (newSize > oldSize && used > capacity) {
        return false;
    }
    used_ = used;
    return true;
}

void Storage::noteChange(Entry& entry, Millis clock) {
    entry.header_.modified = palmSeconds(clock);
    ++entry.header_.modificationNumber;
    entry.original_ = Bytes();
    entry.changed_ = hasChanges_ = true;
}

} // namespace palmkvm
