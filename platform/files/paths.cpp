#include "files/paths.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>

namespace palmkvm {

namespace fs = std::filesystem;

fs::path homeFolder() {
    // The command lies in PREFIX/bin when installed and in PREFIX when built, and helper programs
    // and tests lie further in.
    static const fs::path home = [] {
        const fs::path program = fs::read_symlink("/proc/self/exe");
        for (fs::path prefix = program; prefix.has_relative_path();) {
            prefix = prefix.parent_path();
            if (fs::is_directory(prefix / PALMKVM_HOME)) {
                return prefix / PALMKVM_HOME;
            }
        }
        throw std::runtime_error(
            fmt::format("cannot find {} in any folder above {}", PALMKVM_HOME, program.string()));
    }();
    return home;
}

fs::path userFolder(const char* xdgVariable, const char* inHome) {
    // By the XDG specification, a value that is empty or relative counts as unset.
    if (const char* base = std::getenv(xdgVariable); base != nullptr && base[0] == '/') {
        return fs::path(base) / "palmkvm";
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr || home[0] == '\0') {
        throw std::runtime_error(
            fmt::format("there is no folder for your files: set HOME or {}", xdgVariable));
    }
    return fs::path(home) / inHome / "palmkvm";
}

} // namespace palmkvm
