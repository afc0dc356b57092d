#pragma once

// UTF-8 text, measured in the device's font.

#include <string>
#include <string_view>
#include <vector>

namespace palmkvm {

int widthOf(std::string_view text);

/// Breaks at newlines and spaces, and within a word that is too wide by itself, such as a path.
std::vector<std::string> wrapText(std::string_view text, int width);

} // namespace palmkvm
