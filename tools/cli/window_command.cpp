#include "cli/window_command.hpp"

#include "debugger/ui/debugger_panel.hpp"
#include "host/user_folders.hpp"
#include "host/window.hpp"

#include <fmt/core.h>

namespace palmkvm {

int openWindow(const RunOptions& given) {
    const UserFolders folders = UserFolders::find();
    RunOptions options = given;
    if (options.resume && !options.input) {
        const std::string game = gameFor(options, {}).manifest().name;
        options.input = StateFolder(folders.root).latestRecording(game);
        if (!options.input) {
            throw std::runtime_error(fmt::format("there is no run of {} to resume", game));
        }
    }
    Recording history = historyFor(options);
    WindowOptions window{
        .session = {.history = {.start = {history.start.profile, history.start.clock}},
                    .saver = std::make_shared<Saver>(options.dataDir.value_or(folders.databases())),
                    .stateFolder = folders.root,
                    .recordTo = options.record,
                    .watch = options.watch},
        .realClock = !options.clock,
        .resume = options.resume,
        .openPanel = options.debug,
        .gif = options.gif,
        .screenshot = options.screenshot};
    if (!options.game.empty() || options.input) {
        window.game = gameFor(options, history);
    }
    if (options.input) {
        SessionOptions& playback = window.playback.emplace(window.session);
        // A plain input file starts as it does headless, so that both give the same frames.
        if (history.isPlainInput() && !options.dataDir) {
            playback.saver.reset();
        }
        playback.history = std::move(history);
    }
    (options.debug ? window.startAt : window.closeAfter) = options.frames;
    return runWindow(std::move(window), *makeDebuggerPanel());
}

} // namespace palmkvm
