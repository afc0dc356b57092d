#pragma once

#include <cstdint>
#include <vector>

namespace palmkvm {

using Bytes = std::vector<std::uint8_t>;

} // namespace palmkvm
