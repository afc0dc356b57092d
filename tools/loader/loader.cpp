#include "loader/loader.hpp"

#include "files/user_folders.hpp"
#include "loader/java_program.hpp"

#include <fmt/format.h>

#include <fstream>

namespace palmkvm {

namespace fs = std::filesystem;

namespace {

/// A module is loaded from its path, so only a regular file can be one, and a pipe is left unread.
bool isElfFile(const fs::path& path) {
    std::string magic(4, '\0');
    std::error_code unreadable;
    if (fs::is_regular_file(path, unreadable)) {
        std::ifstream(path, std::ios::binary).read(magic.data(), std::ssize(magic));
    }
    return magic == "\177ELF";
}

} // namespace

ProgramPtr readProgram(const fs::path& path, const std::string& mainClass) {
    if (!isElfFile(path)) {
        return JavaProgram::read(path, mainClass);
    }
    if (!mainClass.empty()) {
        throw std::runtime_error(
            fmt::format("{} is a module, and --main is for Java programs", path.string()));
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
