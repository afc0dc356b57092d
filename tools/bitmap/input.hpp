#pragma once

// The files that `palmkvm bitmap` is given. Their content decides what each is.

#include "bitmap/extraction.hpp"
#include "bitmap/files.hpp"

namespace palmkvm::bitmap {

struct Input {
    /// A `jar` may be a folder of classes too, and then has no bytes.
    enum class Kind { picture, sheet, source, classFile, jar, prc };

    /// Throws, naming the file, where it is none of these.
    explicit Input(Path file);

    Path path;
    Bytes bytes;
    Kind kind = Kind::jar;
};

/// The bitmaps of each program, and each picture as it is.
Extraction extractFrom(std::span<const Input> inputs, Shading shading);

} // namespace palmkvm::bitmap
