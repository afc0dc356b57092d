#include "replay/paths.hpp"

#include "device/raster.hpp"

#include <dlfcn.h>

namespace palmkvm {

std::filesystem::path homeFolder() {
    // The device's library lies there, and this table lies in that library.
    Dl_info library{};
    dladdr(rasterVariants().data(), &library);
    return std::filesystem::canonical(library.dli_fname).parent_path();
}

} // namespace palmkvm
