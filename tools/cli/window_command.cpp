#include "cli/window_command.hpp"

#include "debugger/ui/debugger_panel.hpp"
#include "files/user_folders.hpp"
#include "host/window.hpp"
#include "loader/loader.hpp"

namespace palmkvm {

int openWindow(const RunOptions& options) {
    const UserFolders folders = UserFolders::find();
    RunPlan plan = planRun(options);
    const Start& start = plan.history.start;
    WindowOptions window{.play = {.game = plan.game,
                                  .library = userLibrary(),
                                  .session = {.history = {.start = {.profile = start.profile,
                                                                    .clock = start.clock,
                                                                    .mainClass = start.mainClass,
                                                                    .arguments = start.arguments}},
                                              .saver = std::make_shared<Saver>(
                                                  options.dataDir.value_or(folders.databases())),
                                              .stateFolder = StateFolder(folders.root),
                                              .recordTo = options.record},
                                  .realClock = !options.clock,
                                  .watch = options.watch},
                         .resume = options.resume,
                         .openPanel = options.debug,
                         .gif = options.gif,
                         .screenshot = options.screenshot};
    (options.debug ? window.startAt : window.closeAfter) = options.frames;
    if (options.input || options.resume) {
        SessionOptions& playback = window.play.playback.emplace(window.play.session);
        // A plain input file starts as it does headless, so that both give the same frames.
        if (plan.history.isPlainInput() && !options.dataDir) {
            playback.saver.reset();
        }
        if (window.closeAfter && !options.resume) { // as headless, it goes on past its input
            plan.history.end = Recording::timeLimit;
        }
        playback.history = std::move(plan.history);
    }
    return runWindow(std::move(window), *makeDebuggerPanel());
}

} // namespace palmkvm
