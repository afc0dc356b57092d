#pragma once

// A module's manifest: the JSON in its .palmkvm section, which is read without loading it.

#include "builder/order.hpp"

namespace palmkvm::builder {

/// Throws for an argument that the window could not use.
std::string manifestOf(const Order& order);
/// C++ that puts the text in the section.
std::string sectionSource(std::string_view manifest);

} // namespace palmkvm::builder
