#pragma once

// How Java's values and objects lie in the host's memory. What they take of the device's heap is
// counted apart, in the sizes of a 32-bit machine.

#include <kvm/object.hpp>

#include <cstdint>
#include <new>

namespace palmkvm::vm {

struct JavaClass;
struct JavaObject;

/// A register, a field or a reference array's element. An int is kept sign-extended, so ints, longs
/// and references share their moves and comparisons. A long is whole in the first of its two
/// registers.
struct Slot {
    static Slot of(const JavaObject* object) { return {reinterpret_cast<std::intptr_t>(object)}; }

    std::int32_t integer() const { return static_cast<std::int32_t>(bits); }
    JavaObject* object() const {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        return reinterpret_cast<JavaObject*>(static_cast<std::intptr_t>(bits));
    }

    std::int64_t bits;
};

/// An object's header. Its slots follow: first the C++ value, for a class that has one (a String,
/// a Vector, a primitive array), then the fields.
struct alignas(Slot) JavaObject {
    Slot* slots() { return reinterpret_cast<Slot*>(this + 1); }
    /// Unchecked: see `valueOf`.
    template <class T>
    T& value() {
        return *std::launder(reinterpret_cast<T*>(slots()));
    }

    JavaClass* type;
    /// What stands for this object in C++, once it has needed one. The Collector holds it.
    kvm::Object* peer;
    std::int32_t heapBytes;  ///< Apart from what its C++ value reserves for itself.
    std::uint16_t slotCount; ///< Or UINT16_MAX for more.
    bool marked;
    bool hasValue; ///< Whether its C++ value has been constructed.
};

/// A primitive array's elements are those of a kvm::Array, which a Bitmap or a stream can share.
/// A reference array's are Slots, and follow it.
struct JavaArray : JavaObject {
    static constexpr std::size_t ownSlots = 3;

    template <class Element>
    Element* elements() const {
        return static_cast<Element*>(first);
    }

    Slot valueSpace;
    std::uint64_t length;
    void* first;
};
static_assert(sizeof(JavaArray) == sizeof(JavaObject) + JavaArray::ownSlots * sizeof(Slot));

/// Calls `use` with a value of the C++ type that a primitive array with this descriptor letter has.
template <class Use>
decltype(auto) withElementType(char letter, const Use& use) {
    switch (letter) {
    case 'J':
        return use(std::int64_t{});
    case 'I':
        return use(int{});
    case 'S':
        return use(short{});
    case 'C':
        return use(char16_t{});
    default: // booleans too
        return use(std::int8_t{});
    }
}

} // namespace palmkvm::vm
