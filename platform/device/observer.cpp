#include "device/observer.hpp"

#include <fmt/core.h>

namespace palmkvm {

std::string SourceLine::text() const {
    return file != nullptr ? fmt::format("{}:{}", fileName(), line) : "";
}

} // namespace palmkvm
