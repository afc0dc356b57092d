#pragma once

#include "files/paths.hpp"

namespace palmkvm {

/// Where a user's own things are kept: $XDG_DATA_HOME/palmkvm, or ~/.local/share/palmkvm.
struct UserFolders {
    /// Throws std::runtime_error for a user with no home. The folder may not exist yet.
    static UserFolders find() { return {userFolder("XDG_DATA_HOME", ".local/share")}; }

    /// Also the state folder, of recordings and quick saves.
    std::filesystem::path root;

    std::filesystem::path settingsFile() const { return root / "settings.ini"; }
    std::filesystem::path databases() const { return root / "databases"; }
    std::filesystem::path library() const { return root / "library"; }
    std::filesystem::path captures() const { return root / "captures"; }
};

} // namespace palmkvm
