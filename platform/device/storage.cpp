#include "device/storage.hpp"

#include <stdexcept>
#include <utility>

namespace palmkvm {
namespace {

std::uint32_t palmSeconds(Millis clock) {
    constexpr std::chrono::seconds from1904To1970{2'082'844'800};
    return static_cast<std::uint32_t>(clock / 1s + from1904To1970.count());
}

} // namespace

Storage::Storage(std::span<const Bytes> files) {
    for (const Bytes& file : files) {
        const auto entry = std::make_shared<Entry>();
        try {
            entry->pdb_ = parsePdb(file);
        } catch (const std::runtime_error&) {
            continue; // whoever read the file can name it, and has
        }
        entry->original_ = file;
        if (entries_.emplace(entry->pdb_.utf8Name(), entry).second) {
            used_ += file.size();
        }
    }
}

std::vector<StoredDatabase> Storage::takeChanges() {
    std::vector<StoredDatabase> changes;
    if (std::exchange(hasChanges_, false)) {
        for (const auto& [name, entry] : entries_) {
            if (std::exchange(entry->changed_, false)) {
                changes.push_back({name, serialisePdb(entry->pdb_)});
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
        databases.push_back(
            {name, entry->original_.empty() ? serialisePdb(entry->pdb_) : entry->original_});
    }
    return databases;
}

std::shared_ptr<Storage::Entry> Storage::find(FourCc type, FourCc creator) const {
    std::shared_ptr<Entry> best;
    for (const auto& [name, entry] : entries_) {
        const Pdb& pdb = entry->pdb_;
        if (pdb.type == type && pdb.creator == creator &&
            (!best || pdb.version > best->pdb_.version)) {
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
    Entry& entry = *(entries_[name] = std::make_shared<Entry>());
    entry.pdb_ = std::move(blank);
    entry.pdb_.created = palmSeconds(clock);
    noteChange(entry, clock);
    return true;
}

bool Storage::addRecord(Entry& entry, Bytes data, Millis clock) {
    Pdb& pdb = entry.pdb_;
    if (data.size() > recordSizeLimit || pdb.items.size() >= Pdb::itemLimit ||
        !reallot(0, Pdb::recordEntrySize + data.size())) {
        return false;
    }
    if (entry.ids_.empty()) { // a file's seed need not be above its ids
        for (const PdbItem& record : pdb.items) {
            entry.ids_.insert(record.id);
        }
    }
    do {
        pdb.idSeed = pdb.idSeed % PdbItem::lastRecordId + 1;
    } while (!entry.ids_.insert(pdb.idSeed).second);
    pdb.items.push_back({std::move(data), pdb.idSeed, PdbItem::dirtyBit});
    noteChange(entry, clock);
    return true;
}

bool Storage::setRecord(Entry& entry, std::size_t index, Bytes data, Millis clock) {
    Bytes& record = entry.pdb_.items.at(index).data;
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
    std::deque<PdbItem>& records = entry.pdb_.items;
    reallot(Pdb::recordEntrySize + records.at(index).data.size(), 0);
    entry.ids_.erase(records[index].id);
    records.erase(records.begin() + static_cast<std::ptrdiff_t>(index));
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
    entry.pdb_.modified = palmSeconds(clock);
    ++entry.pdb_.modificationNumber;
    entry.original_ = Bytes();
    entry.changed_ = hasChanges_ = true;
}

} // namespace palmkvm
