#pragma once

#include "originals/sources.hpp"

namespace palmkvm::port {

/// Runs front/Front.java on the sources, and returns its JSON. Throws where there is no JDK.
std::string runFront(std::span<const originals::Source> sources);

} // namespace palmkvm::port
