#include "cli/run_options.hpp"

#include <fmt/core.h>

namespace palmkvm {

namespace fs = std::filesystem;

Recording historyFor(const RunOptions& options) {
    Recording history = options.input ? loadRecording(*options.input) : Recording{};
    for (const auto& output : {options.record, options.trace, options.gif, options.screenshot}) {
        std::error_code notThere;
        if (options.input && output && fs::equivalent(*options.input, *output, notThere)) {
            throw std::runtime_error(
                fmt::format("{} is the input, and would be overwritten", output->string()));
        }
    }
    if (options.dataDir && fs::exists(*options.dataDir) && !fs::is_directory(*options.dataDir)) {
        throw std::runtime_error(fmt::format("{} is not a folder", options.dataDir->string()));
    }
    Start& start = history.start;
    const Millis clock{options.clock.value_or(start.clock.count())};
    const std::string device = options.device.value_or(std::string(start.profile.name));
    if (history.isPlainInput()) {
        start.clock = clock;
        start.profile = *profileNamed(device);
    } else if (clock != start.clock || device != start.profile.name) {
        throw std::runtime_error(fmt::format(
            "the recording holds its own start (--device {} --clock {}), and runs from no other",
            start.profile.name, start.clock.count()));
    }
    return history;
}

Module gameFor(const RunOptions& options, const Recording& history) {
    if (!options.game.empty()) {
        Module game = findGame(options.game);
        history.requireGame(game.manifest().name);
        return game;
    }
    // A recording's word is trusted for a shipped game alone, never for a file to load.
    for (const fs::path& shipped : shippedGames()) {
        if (shipped.stem() == history.game) {
            return Module(shipped);
        }
    }
    throw std::runtime_error("name a game: one that `palmkvm list` shows, or the path of a module");
}

} // namespace palmkvm
