#include "device/observer.hpp"

#include <fmt/core.h>

namespace palmkvm {

std::string SourceLine::text() const {
    if (file == nullptr) {
        return {};
    }
    const std::string_view path = file;
    return fmt::format("{}:{}", path.substr(path.rfind('/') + 1), line);
}

} // namespace palmkvm
