#pragma once

// Java's objects: making them, and a precise mark-and-sweep collector. It runs when the device's
// heap is full, which is counted in the device's sizes, so it runs at the same moments on any host.
//
// An object that C++ can see has a peer there, which is counted. If anything in C++ holds the peer,
// the object lives, unless that holder is itself held only by dead objects.

#include "vm/classes.hpp"

#include "device/heap.hpp"

#include <cstring>
#include <functional>
#include <unordered_map>

namespace palmkvm::vm {

/// A C++ type that Java objects hold in their first slots, such as kvm::String.
struct ValueType {
    std::uint16_t slotCount;
    void (*destroy)(JavaObject&);
    /// The rest may be null. What it takes of the device's heap without reserving that itself:
    std::int32_t (*weigh)(JavaObject&);
    /// For a container's keys, free of charge:
    int (*hash)(JavaObject&);
    bool (*equal)(JavaObject&, JavaObject&);
};

class Collector {
public:
    using Mark = std::function<void(JavaObject*)>;
    /// Objects that the machine makes to report an error may overfill the heap.
    enum class WhenFull { fail, overfill };

    /// `markRoots` names what the program itself holds.
    explicit Collector(std::function<void(const Mark&)> markRoots);
    ~Collector();
    Collector(const Collector&) = delete;
    Collector& operator=(const Collector&) = delete;

    /// Zeroed. Any of these may collect, and throws kvm::OutOfMemoryError.
    JavaObject& newObject(JavaClass& type, WhenFull whenFull = WhenFull::fail);
    JavaArray& newArray(JavaClass& type, int length);
    /// Null where that would need a collection, or the host's allocator.
    JavaObject* newObjectQuickly(JavaClass& type) {
        if (type.slotCount >= spare_.size() || spare_[type.slotCount] == nullptr ||
            heap_.used + type.heapBytes > Heap::capacity || count_ == objects_.size()) {
            return nullptr;
        }
        heap_.used += type.heapBytes;
        return &enter(takeSpare(type.slotCount), type, type.slotCount, type.heapBytes);
    }
    /// One that takes none of the heap and never goes, such as a string literal.
    JavaObject& newPermanent(JavaClass& type);
    /// Counts its C++ value again, after a change.
    void reweigh(JavaObject& object);

    void setPeer(JavaObject& object, const kvm::Ref<kvm::Object>& peer);
    /// The object that this is the peer of, or an adapter for. Null if there is none.
    JavaObject* objectOf(kvm::Object& peer) const;
    /// The array that holds these elements, or null.
    JavaObject* arrayWith(const void* elements);

    /// The first that passes the test, or null. Slow.
    JavaObject* find(const std::function<bool(JavaObject*)>& test) const;

    void collect();

    /// Keeps an object that only a C++ variable knows of.
    class Pin {
    public:
        Pin(Collector& collector, JavaObject* object) : collector_(collector), object_(object) {
            collector_.pinned_.push_back(object);
        }
        ~Pin();
        Pin(const Pin&) = delete;
        Pin& operator=(const Pin&) = delete;

    private:
        Collector& collector_;
        JavaObject* object_;
    };

private:
    class PeerSearch;
    struct Peering {
        JavaObject* object;
        kvm::Ref<kvm::Object> peer;
    };
    /// The memory of a dead object, kept for the next of its size.
    struct Spare {
        Spare* next;
    };

    void* takeSpare(std::size_t slots) { return std::exchange(spare_[slots], spare_[slots]->next); }
    JavaObject& enter(void* memory, JavaClass& type, std::size_t slots, std::int32_t heapBytes) {
        const auto count = static_cast<std::uint16_t>(std::min<std::size_t>(slots, UINT16_MAX));
        auto* const object = ::new (memory) JavaObject{&type, nullptr, heapBytes, count};
        // Most objects are too small to be worth a call of memset.
        for (std::size_t i = 0; i < slots; i += 2) {
            std::memset(object->slots() + i, 0, 2 * sizeof(Slot));
        }
        return *(objects_[count_++] = object);
    }
    void reserve(std::int64_t bytes, WhenFull whenFull);
    JavaObject& allocate(JavaClass& type, std::size_t slots, std::int32_t heapBytes);
    void mark(JavaObject* object);
    /// `alsoVisit`, if given, hears of each that has a peer.
    void markReachable(PeerSearch* alsoVisit);
    std::vector<kvm::Ref<kvm::Object>> detachDeadPeers();
    void sweep();

    Heap& heap_ = heap();
    std::function<void(const Mark&)> markRoots_;
    std::function<void()> cppCollector_;
    std::vector<JavaObject*> objects_; ///< The first `count_` are in use.
    std::size_t count_ = 0;
    std::array<Spare*, 24> spare_{}; ///< By their slots.
    std::vector<JavaObject*> permanent_, pinned_, unvisited_;
    std::vector<Peering> peerings_;
    std::unordered_map<const kvm::Object*, JavaObject*> wrappers_; ///< Of objects that C++ made.
    JavaObject* lastArrayFound_ = nullptr;
};

} // namespace palmkvm::vm
