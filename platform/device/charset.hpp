#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace palmkvm {

/// A character's Windows-1252 code, if it has one. Values below 256 are taken as codes already.
std::optional<std::uint8_t> toPalmCode(char32_t character);
char16_t fromPalmCode(std::uint8_t code);

/// Both put U+FFFD in place of what is malformed.
std::u16string toUtf16(std::string_view utf8);
std::string toUtf8(std::u16string_view utf16);

} // namespace palmkvm
