#include "site/games.hpp"

#include "files/files.hpp"
#include "files/paths.hpp"
#include "loader/java_program.hpp"
#include "loader/loader.hpp"
#include "originals/process.hpp"
#include "replay/run/run.hpp"

#include <fmt/format.h>

#include <thread>

namespace palmkvm::site {
namespace {

namespace fs = std::filesystem;

/// As kvm_add_game leaves them: NAME.json, NAME.js and NAME.wasm.
Games compiledGames(const fs::path& folder, const std::string& onlyName = {}) {
    Games games{.files = readFolder(folder, "games/")};
    std::erase_if(games.files, [&](const auto& file) {
        return !onlyName.empty() && fs::path(file.first).stem() != onlyName;
    });
    for (const auto& [path, contents] : games.files) {
        if (path.ends_with(".json")) {
            games.manifests.push_back(parseManifest(charsOf(contents)));
        }
    }
    return games;
}

void runBuildStep(const fs::path& project, std::vector<std::string> command) {
    // Debian's Emscripten needs Debian's Node modules, which a Node from elsewhere does not look
    // for.
    command.insert(command.begin(), {"cmake", "-E", "env", "--modify",
                                     "NODE_PATH=path_list_append:/usr/share/nodejs", "--"});
    if (const originals::ProcessResult result = originals::runProcess(std::move(command));
        result.status != 0) {
        throw std::runtime_error(
            fmt::format("{} does not build for a page:\n{}", project.string(), result.output));
    }
}

Games buildProject(const fs::path& project) {
    if (!originals::findCommand("emcmake")) {
        throw std::runtime_error(
            "a C++ game's page is built with Emscripten, and there is no emcmake on the PATH; "
            "install the package emscripten");
    }
    const fs::path package = kitFolder().parent_path().parent_path() / "cmake/palmkvm";
    tell(fmt::format("building {} with Emscripten", project.string()));
    const originals::TemporaryFolder build;
    runBuildStep(project, {"emcmake", "cmake", "-S", fs::absolute(project), "-B", build.path(),
                           "--log-level=WARNING", "-DCMAKE_BUILD_TYPE=MinSizeRel",
                           "-Dpalmkvm_DIR=" + package.string()});
    if (!fs::exists(build.path() / "page-games")) {
        throw std::runtime_error(
            fmt::format("{} has no kvm_add_game", (project / "CMakeLists.txt").string()));
    }
    runBuildStep(project, {"cmake", "--build", build.path(), "--target", "palmkvm_page_games",
                           "--parallel", std::to_string(std::thread::hardware_concurrency())});
    return compiledGames(build.path() / "page-games");
}

} // namespace

fs::path kitFolder() {
    fs::path kit = homeFolder() / "web";
    if (!fs::exists(kit / "page/index.html")) {
        throw std::runtime_error(
            "this palmkvm was built without its page; run tools/web in its source, "
            "and if you had installed it, install it again");
    }
    return kit;
}

Files readFolder(const fs::path& folder, const std::string& prefix) {
    Files files;
    for (const std::string& name : originals::listFiles(folder, {})) {
        files.emplace(prefix + name, readFile(folder / name, Module::sizeLimit));
    }
    return files;
}

Games allGames() {
    Games games = compiledGames(kitFolder() / "games");
    games.files.merge(readFolder(kitFolder() / "java"));
    return games;
}

Games gamesNamed(const std::string& nameOrPath, const std::string& mainClass) {
    if (!isShipped(nameOrPath) && mainClass.empty() &&
        fs::exists(fs::path(nameOrPath) / "CMakeLists.txt")) {
        return buildProject(nameOrPath);
    }
    const ProgramPtr program = findProgram(nameOrPath, mainClass);
    const Manifest& manifest = program->manifest();
    if (isShipped(nameOrPath)) {
        return compiledGames(kitFolder() / "games", manifest.name);
    }
    if (dynamic_cast<const JavaProgram*>(program.get()) == nullptr) {
        throw std::runtime_error(fmt::format("{} is a module, which a browser cannot run; give the "
                                             "folder of the project that builds it",
                                             nameOrPath));
    }
    Games games{{manifest}, readFolder(kitFolder() / "java")};
    games.files.emplace("games/" + manifest.name + ".prc", program->image());
    return games;
}

} // namespace palmkvm::site
