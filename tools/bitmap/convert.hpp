#pragma once

// `palmkvm bitmap`: any input to any output, by the inputs' content and the output's ending.

#include "bitmap/picture_file.hpp"

namespace palmkvm::bitmap {

struct Conversion {
    std::vector<Path> inputs; ///< Several pictures are packed into a sheet.
    Path output;
    Shading shading;
    PalmEncoding palm;
    bool pair = false;          ///< Writes a picture's OR and AND images as two files.
    std::string format = "png"; ///< The ending of the files that go into a folder.
    bool force = false;         ///< Lets an output replace any file but an input.
};

struct Converted {
    std::vector<Path> written;
    std::vector<std::string> rectangles; ///< A sheet's, where its file cannot name them.
    std::vector<std::string> notes;      ///< What was left out or lost.
};

/// Throws std::runtime_error for a bad call or file. No file is written until all have been
/// checked.
Converted convert(const Conversion& conversion);

} // namespace palmkvm::bitmap
