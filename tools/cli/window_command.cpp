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
    WindowOptions window{.session = {.history = historyFor(options),
                                     .dataFolder = options.dataDir,
                                     .stateFolder = folders.root,
                                     .recordTo = options.record,
                                     .watch = options.watch},
                         .realClock = !options.clock && !options.input,
                         .resume = options.resume,
                         .openPanel = options.debug,
                         .gif = options.gif,
                         .screenshot = options.screenshot};
    const Recording& history = window.session.history;
    if (!options.game.empty() || options.input) {
        window.game = gameFor(options, history);
    }
    // A plain input file starts as it does headless, so that both give the same frames.
    if (!options.dataDir && !(options.input && history.isPlainInput())) {
        window.session.dataFolder = folders.databases();
    }
    (options.debug ? window.startAt : window.closeAfter) = options.frames;
    return runWindow(std::move(window), *makeDebuggerPanel());
}

} // namespace palmkvm
