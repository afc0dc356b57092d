#pragma once

// A Java program, read from any form that docs/originals.md lists. The content decides the form.
// Everything in this folder throws std::runtime_error, most often with a clause such as "it is cut
// short", before which the caller puts the file's name.

#include "bitmap/picture.hpp"
#include "vm/archive.hpp"

#include <filesystem>
#include <stdexcept>

namespace palmkvm::originals {

struct Original {
    std::string name;      ///< At most 31 ASCII letters, digits, _ and -.
    std::string title;     ///< UTF-8, of characters that the Palm has.
    bitmap::Picture icon;  ///< Of no size if it has none.
    std::string mainClass; ///< With slashes.
    vm::Archive archive;
    /// What it was read from.
    std::vector<std::filesystem::path> files;
};

/// The file or folder holds no Java, nor anything that is often taken for it.
struct NotJava : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// `mainClass` has dots or slashes or is a simple name; if it is empty, the program's own is found.
/// Sources are compiled.
Original readOriginal(const std::filesystem::path& path, std::string_view mainClass = {});

/// The same, for a file that has been read.
Original readOriginal(const std::filesystem::path& path, Bytes contents,
                      std::string_view mainClass);

/// A class's resources lie beside it, wherever in a jar or folder that is, and whether or not its
/// folders are named for its package.
vm::Archive::Files namedFromPackages(vm::Archive::Files resources, const std::string& folder,
                                     const std::string& package);

/// Every class and resource, for a reader that runs nothing: no main class is needed.
vm::Archive readArchive(const std::filesystem::path& path);

} // namespace palmkvm::originals
