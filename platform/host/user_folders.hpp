#pragma once

#include <filesystem>

namespace palmkvm {

/// Where a user's own things are kept: $XDG_DATA_HOME/palmkvm, or ~/.local/share/palmkvm.
struct UserFolders {
    /// Makes the folder. Throws std::runtime_error if it cannot.
    static UserFolders find();

    /// Also the state folder, of recordings and quick saves.
    std::filesystem::path root;

    std::filesystem::path settingsFile() const { return root / "settings.ini"; }
    std::filesystem::path databases() const { return root / "databases"; }
    std::filesystem::path captures() const { return root / "captures"; }
};

} // namespace palmkvm
