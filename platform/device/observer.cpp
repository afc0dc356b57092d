#include "device/observer.hpp"

#include <fmt/format.h>

namespace palmkvm {

std::string SourceLine::text() const {
    return file != nullptr ? fmt::format("{}:{}", fileName(), line) : "";
}

} // namespace palmkvm
