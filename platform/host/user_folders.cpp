#include "host/user_folders.hpp"

#include "files/paths.hpp"

namespace palmkvm {

UserFolders UserFolders::find() {
    const std::filesystem::path root = userFolder("XDG_DATA_HOME", ".local/share");
    std::filesystem::create_directories(root);
    return {root};
}

} // namespace palmkvm
