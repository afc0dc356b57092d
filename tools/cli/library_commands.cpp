#include "cli/library_commands.hpp"

#include "files/user_folders.hpp"
#include "loader/loader.hpp"
#include "replay/run/run.hpp"
#include "replay/storage/state_folder.hpp"

#include <fmt/format.h>

namespace palmkvm {

int listCommand() {
    const Library library = userLibrary();
    for (const std::filesystem::path& path : library.paths()) {
        try {
            fmt::print("{:<11} {}\n", path.stem().string(), library.read(path)->manifest().title);
        } catch (const std::runtime_error& error) {
            tell(error.what());
        }
    }
    return success;
}

int installCommand(const std::filesystem::path& file, const std::string& mainClass) {
    fmt::print("{}\n", userLibrary().install(*readProgram(file, mainClass)).describe());
    return success;
}

int uninstallCommand(const std::string& name) {
    userLibrary().uninstall(name);
    fmt::print("Uninstalled {}. Its databases and recordings are kept.\n", name);
    return success;
}

int whereCommand(const RunOptions& options) {
    const UserFolders folders = UserFolders::find();
    const auto show = [](const char* what, const std::filesystem::path& path) {
        fmt::print("{:<12}{}\n", what, path.string());
    };
    show("databases", options.dataDir.value_or(folders.databases()));
    show("settings", folders.settingsFile());
    show("captures", folders.captures());
    show("recordings", StateFolder(folders.root).recordings());
    show("games", homeFolder() / "games");
    show("library", folders.library());
    return success;
}

} // namespace palmkvm
