#pragma once

#include "port/tree.hpp"

namespace palmkvm::port {

/// A literal as C++. A number keeps its spelling, so that hex stays hex.
std::string literalText(const Node& literal, const std::string& stringClass);

/// Whether a String can be a plain "literal", which is UTF-8 and ends at a zero.
bool fitsPlainLiteral(std::u16string_view text);

/// A "literal" of UTF-8 text.
std::string quotedText(std::string_view utf8);

} // namespace palmkvm::port
