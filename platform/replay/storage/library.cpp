#include "replay/storage/library.hpp"

#include "files/files.hpp"
#include "files/paths.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

namespace palmkvm {

namespace fs = std::filesystem;

namespace {

std::vector<fs::path> programsIn(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code noFolder;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, noFolder)) {
        if (file.is_regular_file(noFolder) && !file.path().filename().string().starts_with('.')) {
            paths.push_back(file.path());
        }
    }
    std::sort(paths.begin(), paths.end(), [](const fs::path& a, const fs::path& b) {
        return boost::ilexicographical_compare(a.native(), b.native());
    });
    return paths;
}

std::optional<fs::path> programNamed(const std::vector<fs::path>& paths, std::string_view name) {
    const auto found = std::find_if(paths.begin(), paths.end(), [&](const fs::path& path) {
        return boost::iequals(path.stem().native(), name);
    });
    return found != paths.end() ? std::optional(*found) : std::nullopt;
}

} // namespace

std::vector<fs::path> shippedGames() {
    return programsIn(homeFolder() / "games");
}

bool isShipped(std::string_view name) {
    return programNamed(shippedGames(), name).has_value();
}

std::vector<fs::path> Library::paths() const {
    std::vector<fs::path> paths = shippedGames();
    for (fs::path& path : programsIn(folder_)) {
        paths.push_back(std::move(path));
    }
    return paths;
}

std::optional<fs::path> Library::find(std::string_view name) const {
    return programNamed(paths(), name);
}

std::string Library::Installed::describe() const {
    return fmt::format(
        "Installed {}.{}", path.stem().string(),
        replaced ? fmt::format(" The one before it is kept as {}.", replaced->string()) : "");
}

Library::Installed Library::install(const Program& program) const {
    const std::string& name = program.manifest().name;
    if (isShipped(name)) {
        throw std::runtime_error(
            fmt::format("\"{}\" is the name of a game that ships with palmkvm", name));
    }
    const Bytes image = program.image();
    Installed installed{folder_ / fmt::format("{}{}", name, program.imageEnding())};
    const std::optional<fs::path> old = programNamed(programsIn(folder_), name);
    if (old) {
        if (const Bytes before = readFile(*old, Module::sizeLimit); before != image) {
            installed.replaced =
                keepCopy(before, folder_ / "replaced" / name, old->extension().native());
        }
    }
    fs::create_directories(folder_);
    writeAtomically(installed.path, image);
    if (old && !fs::equivalent(*old, installed.path)) {
        fs::remove(*old);
    }
    return installed;
}

void Library::uninstall(std::string_view name) const {
    const std::optional<fs::path> path = programNamed(programsIn(folder_), name);
    if (!path) {
        throw std::runtime_error(
            find(name) ? fmt::format("{} ships with palmkvm, and cannot be uninstalled", name)
                       : fmt::format("no installed program is named \"{}\"", name));
    }
    fs::remove(*path);
}

} // namespace palmkvm
