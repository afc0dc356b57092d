#include "handle.hpp"

#include <kvm/collections.hpp>

#include <algorithm>
#include <list>
#include <unordered_map>

namespace kvm {
namespace {

struct Entry {
    Ref<Object> key;
    Ref<Object> value;
    Array<int> room{0, 0}; ///< What an entry took of the device's heap.
};
using Entries = std::list<Entry>;

struct KeyHash {
    std::size_t operator()(const Ref<Object>& key) const {
        const auto* box = dynamic_cast<const detail::Box*>(&*key);
        return box != nullptr ? box->hash() : std::hash<Object*>()(key.get());
    }
};

struct KeysEqual {
    bool operator()(const Ref<Object>& a, const Ref<Object>& b) const {
        return detail::equalObjects(a, b);
    }
};

const Ref<Object>& nonNull(const AnyObject& object) {
    if (!object.get()) {
        detail::throwNull("key or value in a Hashtable");
    }
    return object.get();
}

Enumeration enumerate(const Entries& entries, Ref<Object> Entry::*part, Site site) {
    std::vector<Ref<Object>> parts;
    for (const Entry& entry : entries) {
        parts.push_back(entry.*part);
    }
    const Vector copy(static_cast<int>(parts.size()));
    for (const Ref<Object>& each : parts) {
        copy.addElement(each, site);
    }
    return copy.elements(site);
}

} // namespace

/// The list gives an order that does not depend on addresses, so that runs repeat.
struct Hashtable::Shared : Object {
    Entries entries;
    std::unordered_map<Ref<Object>, Entries::iterator, KeyHash, KeysEqual> index;
};

Hashtable::Hashtable() : shared_(make<Shared>()) {}

Hashtable::Shared& Hashtable::call(Site site) const {
    return detail::callOn(shared_, "Hashtable", site);
}

int Hashtable::size(Site site) const {
    return static_cast<int>(call(site).entries.size());
}

bool Hashtable::contains(const AnyObject& value, Site site) const {
    const Entries& entries = call(site).entries;
    const Ref<Object>& wanted = nonNull(value);
    return std::any_of(entries.begin(), entries.end(), [&](const Entry& entry) {
        return detail::equalObjects(wanted, entry.value);
    });
}

bool Hashtable::containsKey(const AnyObject& key, Site site) const {
    return get(key, site) != nullptr;
}

Ref<Object> Hashtable::get(const AnyObject& key, Site site) const {
    const Shared& shared = call(site);
    const auto found = shared.index.find(nonNull(key));
    return found == shared.index.end() ? nullptr : found->second->value;
}

Ref<Object> Hashtable::put(const AnyObject& key, const AnyObject& value, Site site) const {
    Shared& shared = call(site);
    if (const auto found = shared.index.find(nonNull(key)); found != shared.index.end()) {
        return std::exchange(found->second->value, nonNull(value));
    }
    shared.entries.push_back({key.get(), nonNull(value)});
    shared.index.emplace(key.get(), std::prev(shared.entries.end()));
    return nullptr;
}

Ref<Object> Hashtable::remove(const AnyObject& key, Site site) const {
    Shared& shared = call(site);
    const auto node = shared.index.extract(nonNull(key));
    if (node.empty()) {
        return nullptr;
    }
    Ref<Object> value = node.mapped()->value;
    shared.entries.erase(node.mapped());
    return value;
}

void Hashtable::clear(Site site) const {
    Shared& shared = call(site);
    const Entries dropped = std::exchange(shared.entries, {}); // whose destructors may look in
    shared.index.clear();
}

Enumeration Hashtable::keys(Site site) const {
    return enumerate(call(site).entries, &Entry::key, site);
}

Enumeration Hashtable::elements(Site site) const {
    return enumerate(call(site).entries, &Entry::value, site);
}

} // namespace kvm
