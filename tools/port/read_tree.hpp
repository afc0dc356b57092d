#pragma once

#include "port/tree.hpp"

namespace palmkvm::port {

/// Fills an empty Program from the JSON that front/Front.java writes.
void readTree(std::string_view json, Program& program);

} // namespace palmkvm::port
