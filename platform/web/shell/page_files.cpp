#include "web/shell/page_files.hpp"

#include "files/files.hpp"
#include "files/paths.hpp"
#include "web/shell/worker_runner.hpp"

#include <fmt/format.h>

namespace fs = std::filesystem;

fs::path palmkvm::homeFolder() {
    return "/site";
}

namespace palmkvm::web {
namespace {

/// Of a file that the player brings. The script reads one byte more, and no further.
constexpr std::size_t broughtSizeLimit = Pdb::sizeLimit;

/// A C++ game stands in the site's folder as its manifest, and its module has its name.
ProgramPtr readProgram(const fs::path& path, const JavaReader& readJava) {
    if (path.parent_path() != homeFolder() / "games" || path.extension() != ".json") {
        return readJava(path);
    }
    return std::make_shared<WorkerProgram>(path,
                                           parseManifest(charsOf(readFile(path, broughtSizeLimit))),
                                           "games/" + path.stem().string());
}

bool isDatabase(const Bytes& contents) try {
    return !parsePdb(contents).holdsResources();
} catch (const std::runtime_error&) {
    return false;
}

/// False if its game is not here.
bool resume(Recording recording, Handheld& handheld, const Library& library) {
    const std::optional<fs::path> game = library.find(recording.game);
    if (game) {
        handheld.start(library.read(*game), std::move(recording));
        handheld.player()->resume();
    }
    return game.has_value();
}

} // namespace

PlayOptions playOptionsFor(const JavaReader& readJava) {
    const auto startRunner = [](const ProgramPtr& program, const Start& start) {
        return std::make_unique<WorkerRunner>(*program, start);
    };
    return {
        .library = Library(
            "/library", [readJava](const fs::path& path) { return readProgram(path, readJava); }),
        .session = {.saver = std::make_shared<Saver>("/databases"), .startRunner = startRunner}};
}

void startFirstGame(Handheld& handheld, const Library& library) {
    const auto interrupted = script()["interruptedRun"].call<std::string>("get");
    if (!interrupted.empty() && resume(parseRecording(interrupted, {}), handheld, library)) {
        if (Session& session = handheld.player()->session();
            session.mode() == Session::Mode::review) {
            session.step(); // It is the player's own, so even if it is left at once, it may save.
        }
    } else if (const auto first = library.find(script()["firstGame"].as<std::string>())) {
        handheld.startFromLibrary(*first);
    }
}

void openBroughtFile(const std::string& name, const Bytes& contents, Handheld& handheld,
                     const PlayOptions& options) {
    if (contents.size() > broughtSizeLimit) {
        throw std::runtime_error(
            fmt::format("{} is larger than the limit of {} MB", name, broughtSizeLimit >> 20));
    }
    // It lies alone in the working folder, so that messages give its bare name.
    fs::current_path("/");
    fs::remove_all("/brought");
    fs::create_directory("/brought");
    fs::current_path("/brought");
    const fs::path path = fs::path(name).filename();
    writeAtomically(path, contents);

    if (beginsAsRecording(charsOf(contents))) {
        const Recording recording = loadRecording(path);
        if (!resume(recording, handheld, options.library)) {
            throw std::runtime_error(
                fmt::format("{} is a recording of {}, which is not here", name, recording.game));
        }
    } else if (isDatabase(contents)) {
        options.session.saver->import(contents);
    } else if (!script()["takesPrograms"].as<bool>()) {
        throw std::runtime_error(fmt::format(
            "{} is not a database or a recording, and this page runs no other programs", name));
    } else {
        handheld.startFromLibrary(handheld.install(path));
    }
}

} // namespace palmkvm::web
