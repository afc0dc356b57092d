#pragma once

// Values that pass between C++ and the page's script.

#include <emscripten/val.h>

#include <cstdint>
#include <span>
#include <string>

namespace palmkvm::web {

using emscripten::val;

/// The Page of page/shell.ts.
inline val script() {
    return val::module_property("script");
}

/// A typed array over our own memory. The script must be done with it before we run again.
template <class Range>
val viewOf(const Range& values) {
    return val(emscripten::typed_memory_view(std::size(values), std::data(values)));
}

inline val viewOf(const std::string& bytes) {
    return viewOf(std::span(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()));
}

/// A copy of a Uint8Array, as Bytes or a string.
template <class Container>
Container copyOf(const val& array) {
    Container bytes(array["length"].as<std::size_t>(), 0);
    viewOf(bytes).template call<void>("set", array);
    return bytes;
}

} // namespace palmkvm::web
