#pragma once

#include "replay/run/module.hpp"

namespace palmkvm {

/// The files of the games that ship, by name.
std::vector<std::filesystem::path> shippedGames();
/// Whether one of them has that name.
bool isShipped(std::string_view name);

/// The programs that have names: those that ship, and those that the user has installed. A name is
/// its file's stem, in any letter case.
class Library {
public:
    /// With no folder, nothing is installed.
    explicit Library(std::filesystem::path folder = {}, ProgramReader reader = Module::read)
        : folder_(std::move(folder)), reader_(std::move(reader)) {}

    /// Those that ship come first.
    std::vector<std::filesystem::path> paths() const;
    std::optional<std::filesystem::path> find(std::string_view name) const;
    /// Any file, in the library or not. Throws std::runtime_error if it is no program.
    ProgramPtr read(const std::filesystem::path& path) const { return reader_(path); }

    struct Installed {
        std::filesystem::path path;
        /// Where another program of that name has been moved to.
        std::optional<std::filesystem::path> replaced;

        /// For the user.
        std::string describe() const;
    };
    /// These two throw std::runtime_error, as for the name of a game that ships.
    Installed install(const Program& program) const;
    /// Its databases and recordings stay.
    void uninstall(std::string_view name) const;

private:
    std::filesystem::path folder_;
    ProgramReader reader_;
};

} // namespace palmkvm
