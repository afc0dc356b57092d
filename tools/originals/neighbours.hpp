#pragma once

// A program that is given as one class file or one source goes on in the files around it. Those may
// be a whole Downloads folder, so only what the program can reach is taken.

#include "originals/contents.hpp"

namespace palmkvm::originals {

struct Neighbourhood {
    /// The folder that its packages start from.
    std::filesystem::path root;
    /// By their paths from the root. The given file is among them, with its usual ending.
    Files files;
    std::vector<std::filesystem::path> paths;
    /// The class that the given file is named for, with slashes.
    std::string givenClass;
};

/// `contents` are those of the class file or source at `path`. `alsoClass`, if it is not empty, is
/// another class to take.
Neighbourhood gatherNeighbours(const std::filesystem::path& path, Bytes contents,
                               std::string_view alsoClass);

} // namespace palmkvm::originals
