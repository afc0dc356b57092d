#include "cli/run_options.hpp"

#include "files/outputs.hpp"
#include "files/user_folders.hpp"
#include "host/capture.hpp"
#include "loader/loader.hpp"
#include "replay/storage/state_folder.hpp"

#include <fmt/format.h>

namespace palmkvm {

namespace fs = std::filesystem;

namespace {

void applyStartOptions(const RunOptions& options, Recording& history) {
    Start& start = history.start;
    const Millis clock{options.clock.value_or(start.clock.count())};
    const std::string device = options.device.value_or(std::string(start.profile.name));
    if (history.isPlainInput()) {
        start.clock = clock;
        start.profile = *profileNamed(device);
        start.arguments = options.arguments;
    } else if (clock != start.clock || device != start.profile.name) {
        throw std::runtime_error(fmt::format(
            "the recording holds its own start (--device {} --clock {}), and runs from no other",
            start.profile.name, start.clock.count()));
    } else if (!options.arguments.empty() && options.arguments != start.arguments) {
        throw std::runtime_error("the recording holds its own arguments, and runs with no others");
    }
    start.mainClass = options.mainClass.empty() ? start.mainClass : options.mainClass;
}

/// A recording's word is trusted for a name in the library alone, never for a file to load.
ProgramPtr gameOf(const Recording& history) {
    if (const auto path = userLibrary().find(history.game)) {
        return readProgram(*path, history.start.mainClass);
    }
    throw std::runtime_error("name a game: one that `palmkvm list` shows, or a program's path");
}

void checkRunOutputs(const RunOptions& options, const RunPlan& plan,
                     const RunOptions::Path& input) {
    std::vector<OutputFile> outputs;
    const auto add = [&](const RunOptions::Path& path, const char* kind, auto isEarlierOutput) {
        if (path) {
            outputs.push_back({*path, kind, isEarlierOutput});
        }
    };
    add(options.record, "recording", beginsAsRecording);
    add(options.trace, "trace",
        [](std::string_view beginning) { return beginning.starts_with(R"({"frame":0,)"); });
    add(options.gif, "GIF of a run", beginsAsGifOfRun);
    add(options.screenshot, "screenshot", beginsAsScreenshot);
    for (const ScreenshotOrder& order : plan.history.screenshots) {
        add(options.headless ? std::optional(order.path) : std::nullopt, "screenshot",
            beginsAsScreenshot);
    }
    std::vector<fs::path> inputs = plan.game ? plan.game->files() : std::vector<fs::path>();
    if (input) {
        inputs.push_back(*input);
    }
    checkOutputs(outputs, inputs, options.force ? Replace::anything : Replace::earlierOutputs);
    if (options.dataDir && fs::exists(*options.dataDir) && !fs::is_directory(*options.dataDir)) {
        throw std::runtime_error(fmt::format("{} is not a folder", options.dataDir->string()));
    }
}

} // namespace

RunPlan planRun(const RunOptions& options) {
    RunPlan plan;
    RunOptions::Path input = options.input;
    if (options.resume && !input) {
        plan.game =
            options.game.empty() ? gameOf({}) : findProgram(options.game, options.mainClass);
        const std::string& name = plan.game->manifest().name;
        input = StateFolder(UserFolders::find().root).latestRecording(name);
        if (!input) {
            throw std::runtime_error(fmt::format("there is no run of {} to resume", name));
        }
    }
    if (input) {
        plan.history = loadRecording(*input);
    }
    applyStartOptions(options, plan.history);
    if (!plan.game && !options.game.empty()) {
        plan.game = findProgram(options.game, plan.history.start.mainClass);
    } else if (!plan.game && (input || options.headless)) {
        plan.game = gameOf(plan.history);
    }
    if (plan.game) {
        plan.history.requireGame(plan.game->manifest().name);
    }
    checkRunOutputs(options, plan, input);
    return plan;
}

} // namespace palmkvm
