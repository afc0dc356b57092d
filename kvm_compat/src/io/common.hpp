#pragma once

// What the streams share. A subclass can put anything into their fields, and any call on another
// stream may run the game's own code, so no pointer into an array is kept across one.

#include "runtime.hpp"

#include <kvm/io.hpp>

namespace kvm::detail {

/// Throws NullPointerException or IndexOutOfBoundsException unless the array has such a part.
template <class T>
std::span<T> streamPart(const Array<T>& array, int offset, int length) {
    if (const int size = array.length(); offset < 0 || length < 0 || length > size - offset) {
        raise<IndexOutOfBoundsException>("{} elements from index {} in an Array of length {}",
                                         length, offset, size);
    }
    return {ArrayAccess::elements(array) + offset, static_cast<std::size_t>(length)};
}

template <class T>
Ref<T> required(const Ref<T>& object, const char* what) {
    if (!object) {
        throwNull(what);
    }
    return object;
}

inline Array<byte> arrayOfBytes(std::string_view bytes) {
    Array<byte> array(static_cast<int>(bytes.size()));
    bytes.copy(reinterpret_cast<char*>(ArrayAccess::elements(array)), bytes.size());
    return array;
}

inline std::string_view bytesIn(std::span<const byte> part) {
    return {reinterpret_cast<const char*>(part.data()), part.size()};
}

} // namespace kvm::detail
