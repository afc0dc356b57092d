#pragma once

#include "port/tree.hpp"

#include <map>

namespace palmkvm::port {

/// Each class's header, and its source where it has any code, by their paths within the project.
std::map<std::string, std::string> printClasses(const Program& program);

} // namespace palmkvm::port
