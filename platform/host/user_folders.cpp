#include "host/user_folders.hpp"

#include "host/sdl.hpp"

namespace palmkvm {

UserFolders UserFolders::find() {
    const auto path = sdl::own(SDL_GetPrefPath(nullptr, "palmkvm"), "make the user's folder");
    return {std::filesystem::path(path.get()).parent_path()};
}

} // namespace palmkvm
