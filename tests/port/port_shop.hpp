#pragma once

#include "support/workshop.hpp"

namespace palmkvm::test {

/// A folder in which to use this build's `palmkvm` as a user would.
struct PortShop : Workshop {
    /// With this build's compiler, unoptimised for speed, and with a cache that outlives the test.
    static std::string asUser(const std::string& command) {
        return fmt::format("export CXX={0} CXXFLAGS= PATH={1}:$PATH XDG_CACHE_HOME={1}/tests/port "
                           "CMAKE_PREFIX_PATH={1} CMAKE_BUILD_TYPE=None; {2}",
                           shellWord(PALMKVM_COMPILER), shellWord(PALMKVM_BINARY_DIR), command);
    }
    std::string user(const std::string& command) const { return run(asUser(command)); }
    bool has(const std::string& name) const { return std::filesystem::exists(*this / name); }
};

} // namespace palmkvm::test
