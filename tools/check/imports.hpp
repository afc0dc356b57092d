#pragma once

// The rule of what a game may use: the API, and the pure parts of the standard library. It catches
// mistakes. It is no sandbox, since native code can reach the system without importing anything.

#include <span>
#include <string>
#include <vector>

namespace palmkvm::check {

/// Imports that break the rule in the same way.
struct Trespass {
    std::string_view what; ///< Such as "host time".
    std::string_view cure;
    std::vector<std::string> names; ///< As C++ spells them, without their parameters.
};

/// `symbols` are as the linker spells them.
std::vector<Trespass> trespasses(std::span<const std::string> symbols);

} // namespace palmkvm::check
