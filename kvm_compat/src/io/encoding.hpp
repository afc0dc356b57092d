#pragma once

#include <kvm/string.hpp>

namespace kvm::detail {

enum class Encoding { latin1, windows1252, ascii, utf8 };

/// Throws UnsupportedEncodingException.
Encoding encodingNamed(const String& name);
/// A character that the encoding lacks becomes '?', and a malformed byte U+FFFD.
std::string encodeText(std::u16string_view text, Encoding encoding);
std::u16string decodeText(std::string_view bytes, Encoding encoding);

} // namespace kvm::detail
