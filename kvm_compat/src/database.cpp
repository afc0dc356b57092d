#include "runtime.hpp"

#include "device/charset.hpp"

#include <kvm/database.hpp>
#include <kvm/system.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace kvm {
namespace {

using detail::machine;
using palmkvm::Bytes;
using palmkvm::FourCc;
using palmkvm::Pdb;

FourCc idOf(int packed) {
    return FourCc{static_cast<std::uint32_t>(packed)};
}

byte* first(const Array<byte>& array) {
    return detail::ArrayAccess::elements(array);
}

/// How many of `length` bytes both the record and the buffer have room for.
int overlap(const Bytes* record, int recordOffset, const Array<byte>& buffer, int bufferOffset,
            int length) {
    if (record == nullptr || !buffer || recordOffset < 0 || bufferOffset < 0) {
        return 0;
    }
    return std::max(0, std::min({length, static_cast<int>(record->size()) - recordOffset,
                                 buffer.length() - bufferOffset}));
}

/// Comes after the work, since other threads may run meanwhile and change the database.
void chargeFor(int bytesMoved, Site site) {
    detail::chargeArrayCopy(bytesMoved, 1, site);
}

} // namespace

struct Database::Access : Object {
    int count() const {
        return entry && !entry->header().holdsResources() ? static_cast<int>(entry->size()) : 0;
    }
    bool has(int index) const { return index >= 0 && index < count(); }
    bool canWrite() const { return entry && writing && !entry->header().holdsResources(); }

    /// A backup from a real Palm may list records that were deleted and not yet synchronised.
    const Bytes* record(int index) const {
        if (!has(index)) {
            return nullptr;
        }
        const palmkvm::PdbItem& item = entry->item(index);
        const bool gone = (item.attributes & palmkvm::PdbItem::deletedBit) != 0;
        return gone && item.data.empty() ? nullptr : &item.data;
    }

    bool store(int index, Bytes data) const {
        palmkvm::Storage& storage = machine().storage();
        if (!canWrite()) {
            return false;
        }
        machine().noteEffect(palmkvm::EffectKind::write, [&] {
            return fmt::format("writes record {} of \"{}\": {:02x}",
                               index == ENDOFDATABASE ? count() : index, entry->header().utf8Name(),
                               fmt::join(data, " "));
        });
        if (index == ENDOFDATABASE) {
            return storage.addRecord(*entry, std::move(data), machine().clock());
        }
        return has(index) && storage.setRecord(*entry, index, std::move(data), machine().clock());
    }

    std::shared_ptr<palmkvm::Storage::Entry> entry; ///< Null unless open.
    bool writing = false;
};

bool Database::create(int cardNo, const String& name, int creatorID, int typeID, bool resDB,
                      Site site) {
    detail::chargeCall(site);
    if (cardNo != 0 || !name) {
        return false;
    }
    Pdb blank{.attributes = resDB ? Pdb::resourcesBit : std::uint16_t{0},
              .type = idOf(typeID),
              .creator = idOf(creatorID)};
    for (const char16_t character : name.chars()) {
        blank.name += static_cast<char>(palmkvm::toPalmCode(character).value_or('?'));
    }
    machine().noteEffect(palmkvm::EffectKind::write, [&] {
        return fmt::format("creates the database \"{}\", type {:08x}, creator {:08x}",
                           blank.utf8Name(), static_cast<unsigned>(typeID),
                           static_cast<unsigned>(creatorID));
    });
    return machine().storage().create(std::move(blank), machine().clock());
}

Database::Database(int typeID, int creatorID, int mode, Site site) : access_(make<Access>()) {
    detail::chargeCall(site);
    const auto found = machine().storage().find(idOf(typeID), idOf(creatorID));
    access_->writing = (mode & WRITEONLY) != 0;
    if (found && (mode & READWRITE) != 0 &&
        !(access_->writing && (found->header().attributes & Pdb::readOnlyBit) != 0)) {
        access_->entry = found;
    }
}

Ref<Database::Access> Database::access() const {
    if (!access_) {
        detail::throwNull("Database");
    }
    return access_;
}

bool Database::isOpen(Site site) const {
    detail::chargeCall(site);
    return access()->entry != nullptr;
}

void Database::close(Site site) const {
    detail::chargeCall(site);
    access()->entry = nullptr;
}

int Database::getNumberOfRecords(Site site) const {
    detail::chargeCall(site);
    return access()->count();
}

Array<byte> Database::getRecord(int recordNumber, Site site) const {
    Array<byte> copy;
    if (const Bytes* record = access()->record(recordNumber)) {
        copy = Array<byte>(static_cast<int>(record->size()));
        std::copy(record->begin(), record->end(), first(copy));
    }
    chargeFor(copy ? copy.length() : 0, site);
    return copy;
}

bool Database::setRecord(int recordNumber, const Array<byte>& data, Site site) const {
    const Ref<Access> open = access();
    const bool stored = data && open->store(recordNumber & UINT16_MAX,
                                            Bytes(first(data), first(data) + data.length()));
    chargeFor(stored ? data.length() : 0, site);
    return stored;
}

bool Database::addRecord(const Array<byte>& data, Site site) const {
    return setRecord(ENDOFDATABASE, data, site);
}

bool Database::deleteRecord(int recordNumber, Site site) const {
    detail::chargeCall(site);
    const Ref<Access> open = access();
    if (!open->canWrite() || !open->has(recordNumber)) {
        return false;
    }
    machine().noteEffect(palmkvm::EffectKind::write, [&] {
        return fmt::format("deletes record {} of \"{}\"", recordNumber,
                           open->entry->header().utf8Name());
    });
    machine().storage().deleteRecord(*open->entry, recordNumber, machine().clock());
    return true;
}

int Database::readRecordToBuffer(int recordNumber, int readOffset, int length,
                                 const Array<byte>& buffer, int writeOffset, Site site) const {
    const Bytes* record = access()->record(recordNumber);
    const int moved = overlap(record, readOffset, buffer, writeOffset, length);
    if (moved > 0) {
        std::copy_n(record->begin() + readOffset, moved, first(buffer) + writeOffset);
    }
    chargeFor(moved, site);
    return moved;
}

int Database::writeRecordFromBuffer(int recordNumber, int writeOffset, int length,
                                    const Array<byte>& buffer, int readOffset, Site site) const {
    const Bytes* record = access()->record(recordNumber);
    int moved = overlap(record, writeOffset, buffer, readOffset, length);
    if (moved > 0) {
        Bytes changed = *record;
        std::copy_n(first(buffer) + readOffset, moved, changed.begin() + writeOffset);
        moved = access()->store(recordNumber, std::move(changed)) ? moved : 0;
    }
    chargeFor(moved, site);
    return moved;
}

} // namespace kvm
