#pragma once

#include "bitmap/files.hpp"

namespace palmkvm::bitmap {

/// Its runs of ASCII letters and digits.
std::vector<std::string> wordsOf(std::string_view text);

/// Any text as a C++ name: "life_icon" is lifeIcon, "1up" is _1up and "switch" is switch_.
std::string identifier(std::string_view text);

/// A name from a source as it stands, unless C++ could not take it.
std::string variableName(const std::string& name);

inline std::string identifierOf(const Path& file) {
    return identifier(file.stem().native());
}

} // namespace palmkvm::bitmap
