#include "loader/loader.hpp"

#include "files/user_folders.hpp"

#include <fmt/format.h>

namespace palmkvm {

namespace fs = std::filesystem;

ProgramPtr readProgram(const fs::path& path, const std::string& /*mainClass*/) {
    if (fs::is_directory(path)) {
        throw std::runtime_error(
            fmt::format("\"{}\" is a folder: give the module that its build makes, such as {}",
                        path.string(), (path / "build/NAME.so").string()));
    }
    return Module::read(path);
}

Library userLibrary() {
    return Library(UserFolders::find().library(),
                   [](const fs::path& path) { return readProgram(path); });
}

ProgramPtr findProgram(const std::string& nameOrPath, const std::string& mainClass) {
    if (const auto shipped = Library().find(nameOrPath)) {
        return readProgram(*shipped, mainClass);
    }
    // A file that is right here comes before an installed copy, which may be older.
    if (fs::exists(nameOrPath) && !fs::is_directory(nameOrPath)) {
        return readProgram(nameOrPath, mainClass);
    }
    const Library library = userLibrary();
    if (const auto installed = library.find(nameOrPath)) {
        return readProgram(*installed, mainClass);
    }
    if (fs::exists(nameOrPath)) {
        return readProgram(nameOrPath, mainClass);
    }
    std::string names;
    for (const fs::path& game : library.paths()) {
        names += game.stem().string() + ", ";
    }
    throw std::runtime_error(fmt::format(
        "no game or file \"{}\": give one of {}or the path of a program", nameOrPath, names));
}

} // namespace palmkvm
