#pragma once

#include "device/bytes.hpp"

#include <functional>
#include <map>
#include <string>

namespace palmkvm::vm {

/// A Java program, whatever file it came in.
struct Archive {
    using Files = std::map<std::string, Bytes, std::less<>>;

    /// A program with more is refused.
    static constexpr std::size_t classLimit = 4096;

    Files classes;   ///< Class files, by the class's name with slashes: "com/example/Pong".
    Files resources; ///< By their paths, with no leading slash.
};

} // namespace palmkvm::vm
