#pragma once

// What the initialisation of classes and of objects have in common.

#include "port/tree.hpp"

namespace palmkvm::port {

/// Takes a class's static, or else its instance, initialisers out of their declarations, and
/// returns them as statements in order. One stays if nothing can tell when it runs; `orderShows`
/// says that code may have run before the first.
std::vector<Node> takeInitialisers(Class& type, bool statics, bool orderShows);

} // namespace palmkvm::port
