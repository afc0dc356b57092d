// A key's `equals` and `hashCode`, and its destructor, are the game's own code, which may use this
// Hashtable or let other threads run. So a search starts again if the table has changed under it.

#include "runtime.hpp"

#include "device/heap.hpp"

#include <kvm/collections.hpp>

#include <algorithm>
#include <list>
#include <vector>

// NOLINTBEGIN(performance-unnecessary-value-param): as a port's subclass will declare them
namespace kvm::detail {
namespace {

const Ref<Object>& nonNull(const Ref<Object>& object) {
    if (!object) {
        throwNull("key or value in a Hashtable");
    }
    return object;
}

} // namespace

/// What an entry took of the device's heap.
class HeapRoom {
public:
    HeapRoom() {
        if (!palmkvm::heap().reserve(bytes)) {
            raise<OutOfMemoryError>("the heap has no room for one more entry in a Hashtable");
        }
    }
    ~HeapRoom() { palmkvm::heap().release(bytes); }
    HeapRoom(const HeapRoom&) = delete;
    HeapRoom& operator=(const HeapRoom&) = delete;

private:
    static constexpr int bytes = 20;
};

struct HashtableBody::Table {
    struct Entry {
        Ref<Object> key;
        Ref<Object> value;
        int hash = 0;
        HeapRoom room{};
        Entry* nextInBucket = nullptr;
        std::list<Entry>::iterator place{};
    };

    Entry*& bucketOf(int hash) {
        const std::uint64_t mixed = static_cast<std::uint32_t>(hash) * 0x9E3779B9U;
        return buckets[mixed * buckets.size() >> 32];
    }
    void link(Entry& entry) { entry.nextInBucket = std::exchange(bucketOf(entry.hash), &entry); }

    Entry* find(const Ref<Object>& key, int hash) {
        for (Entry* entry = bucketOf(hash); entry != nullptr;) {
            const unsigned before = changes;
            const bool same = entry->hash == hash && (entry->key == key || entry->key->equals(key));
            if (changes != before) {
                entry = bucketOf(hash);
            } else if (same) {
                return entry;
            } else {
                entry = entry->nextInBucket;
            }
        }
        return nullptr;
    }
    Entry* find(const Ref<Object>& key) { return find(key, nonNull(key)->hashCode()); }

    /// `added` holds the one new entry.
    void add(std::list<Entry>& added) {
        ++changes;
        added.front().place = added.begin();
        link(added.front());
        entries.splice(entries.end(), added);
        if (entries.size() > buckets.size()) {
            buckets.assign(2 * entries.size(), nullptr);
            for (Entry& entry : entries) {
                link(entry);
            }
        }
    }

    std::list<Entry> take(Entry& entry) {
        ++changes;
        Entry** from = &bucketOf(entry.hash);
        while (*from != &entry) {
            from = &(*from)->nextInBucket;
        }
        *from = entry.nextInBucket;
        std::list<Entry> taken;
        taken.splice(taken.end(), entries, entry.place);
        return taken;
    }

    std::vector<Ref<Object>> copyOf(Ref<Object> Entry::*part) const {
        std::vector<Ref<Object>> parts;
        parts.reserve(entries.size());
        for (const Entry& entry : entries) {
            parts.push_back(entry.*part);
        }
        return parts;
    }

    Enumeration enumerate(Ref<Object> Entry::*part) const {
        const std::vector<Ref<Object>> parts = copyOf(part);
        const Ref<VectorBody> copy = make<VectorBody>(static_cast<int>(parts.size()));
        for (const Ref<Object>& each : parts) {
            copy->addElement(each);
        }
        return copy->elements();
    }

    /// In the order added, which does not depend on the hash codes.
    std::list<Entry> entries;
    std::vector<Entry*> buckets = std::vector<Entry*>(8);
    unsigned changes = 0;
    /// As Java counts it. It only says when to call `rehash`.
    std::int64_t capacity = 1;
};

HashtableBody::HashtableBody(int initialCapacity) {
    if (initialCapacity < 0) {
        raise<IllegalArgumentException>("a Hashtable of capacity {}", initialCapacity);
    }
    table_ = new Table;
    table_->capacity = std::max(initialCapacity, 1);
}

HashtableBody::~HashtableBody() {
    delete table_;
}

int HashtableBody::size() {
    return static_cast<int>(table_->entries.size());
}

bool HashtableBody::contains(Ref<Object> value) {
    nonNull(value);
    const std::vector<Ref<Object>> values = table_->copyOf(&Table::Entry::value);
    return std::any_of(values.begin(), values.end(),
                       [&](const Ref<Object>& each) { return each->equals(value); });
}

bool HashtableBody::containsKey(Ref<Object> key) {
    return table_->find(key) != nullptr;
}

Ref<Object> HashtableBody::get(Ref<Object> key) {
    const Table::Entry* const found = table_->find(key);
    return found != nullptr ? found->value : nullptr;
}

Ref<Object> HashtableBody::put(Ref<Object> key, Ref<Object> value) {
    nonNull(value);
    const int hash = nonNull(key)->hashCode();
    if (Table::Entry* const found = table_->find(key, hash)) {
        return std::exchange(found->value, std::move(value));
    }
    if (std::ssize(table_->entries) >= table_->capacity * 3 / 4) {
        rehash();
    }
    std::list<Table::Entry> added;
    Table::Entry& entry = added.emplace_back();
    entry.key = std::move(key);
    entry.value = std::move(value);
    entry.hash = hash;
    table_->add(added);
    return nullptr;
}

Ref<Object> HashtableBody::remove(Ref<Object> key) {
    Table::Entry* const found = table_->find(key);
    return found != nullptr ? table_->take(*found).front().value : nullptr;
}

void HashtableBody::clear() {
    ++table_->changes;
    const std::list<Table::Entry> dropped = std::exchange(table_->entries, {});
    std::fill(table_->buckets.begin(), table_->buckets.end(), nullptr);
}

void HashtableBody::rehash() {
    table_->capacity = std::min<std::int64_t>(2 * table_->capacity + 1, INT32_MAX);
}

Enumeration HashtableBody::keys() {
    return table_->enumerate(&Table::Entry::key);
}

Enumeration HashtableBody::elements() {
    return table_->enumerate(&Table::Entry::value);
}

String HashtableBody::toString() {
    const std::vector<Ref<Object>> allKeys = table_->copyOf(&Table::Entry::key);
    const std::vector<Ref<Object>> values = table_->copyOf(&Table::Entry::value);
    String text = "{";
    for (std::size_t i = 0; i < allKeys.size(); ++i) {
        text += i > 0 ? ", " : "";
        text += allKeys[i];
        text += '=';
        text += values[i];
    }
    return text + '}';
}

void HashtableBody::visitReferences(ReferenceVisitor& visit) {
    for (const Table::Entry& entry : table_->entries) {
        visit(entry.key, entry.value);
    }
}

} // namespace kvm::detail
// NOLINTEND(performance-unnecessary-value-param)
