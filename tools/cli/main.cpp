// The palmkvm command. All of its options are declared here; the work is done elsewhere.

#include "cli/headless.hpp"
#include "cli/window_command.hpp"
#include "replay/run.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace palmkvm {
namespace {

CLI::Validator endingIn(const std::vector<std::string>& endings) {
    return {[=](const std::string& path) {
                const std::string ending = std::filesystem::path(path).extension();
                return CLI::IsMember(endings, CLI::ignore_case)(ending).empty()
                           ? ""
                           : path + " must end in " + CLI::detail::join(endings, " or ");
            },
            ""};
}

/// These belong to `palmkvm` itself, so that they may stand before or after `run GAME`.
void addRunOptions(CLI::App& app, RunOptions& options) {
    std::vector<std::string> devices;
    std::string deviceHelp = "The device to emulate:";
    for (const Profile& profile : profiles) {
        devices.emplace_back(profile.name);
        deviceHelp += fmt::format("\n  {}: {}", profile.name, profile.description);
    }
    const auto file = [&](const char* name, RunOptions::Path& path, const char* help) {
        return app.add_option(name, path, help)->type_name("FILE");
    };
    auto* headless =
        app.add_flag("--headless", options.headless, "Run with no window, at full speed");
    app.add_option("--frames", options.frames,
                   "End after N frames; with debug, open paused at frame N")
        ->type_name("N")
        ->check(CLI::Range(0, INT32_MAX - 2).description(""));
    file("--input", options.input, "Play an input file or a recording");
    file("--record", options.record, "Write the run's recording");
    file("--screenshot", options.screenshot, "Write the last screen, as .png or .pbm")
        ->check(endingIn({".png", ".pbm"}));
    file("--gif", options.gif, "Write the run as an animated GIF");
    file("--trace", options.trace, "Write each frame's drawing calls as JSON Lines")
        ->needs(headless);
    app.add_flag("--summary", options.summary, "Print what the run's frames cost")->needs(headless);
    app.add_flag("--resume", options.resume, "Go on from the end of the last run, or of --input")
        ->excludes(headless);
    app.add_flag("--watch", options.watch, "Reload the game whenever it is rebuilt")
        ->excludes(headless);
    file("--data-dir", options.dataDir, "The folder of .pdb files to use")->type_name("DIR");
    app.add_option("--clock", options.clock, "What the clock reads at the start, in ms from 1970")
        ->type_name("MS")
        ->check(CLI::Range(-Start::clockLimit.count(), Start::clockLimit.count()).description(""));
    app.add_option("--device", options.device, deviceHelp)
        ->type_name("NAME")
        ->transform(CLI::IsMember(devices, CLI::ignore_case).description(""));
}

int play(RunOptions options) {
    if (options.headless) {
        options.summary = options.summary || options.debug;
        runHeadless(options);
    }
    return openWindow(options);
}

int listGames() {
    for (const std::filesystem::path& path : shippedGames()) {
        const Module game(path);
        fmt::print("{:<12}{}\n", game.manifest().name, game.manifest().title);
    }
    return success;
}

int dispatch(int argc, char** argv) {
    CLI::App app("The Palm OS KVM platform: play, debug and port games.\n"
                 "With no command, opens the window on the launcher.",
                 "palmkvm");
    app.set_version_flag("--version", "palmkvm " PALMKVM_VERSION);
    app.require_subcommand(0, 1);
    RunOptions options;
    addRunOptions(app, options);

    std::function<int()> action = [&] { return play(options); };
    const auto command = [&](const char* name, const char* help, std::function<int()> work) {
        return app.add_subcommand(name, help)->callback([&action, work = std::move(work)] {
            action = work;
        });
    };
    const auto takesGame = [&](CLI::App* subcommand) {
        subcommand->fallthrough()
            ->footer("See `palmkvm --help` for the options of a run.")
            ->add_option("GAME", options.game, "A name from `palmkvm list`, or a module's path");
    };
    takesGame(command("run", "Play a game", action));
    takesGame(command("debug", "Play a game with the debugger open", [&] {
        options.debug = true;
        return play(options);
    }));
    command("list", "List the games", listGames);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? success : badCall;
    }
    return action();
}

} // namespace
} // namespace palmkvm

int main(int argc, char** argv) {
    try {
        return palmkvm::dispatch(argc, argv);
    } catch (const std::exception& error) {
        fmt::print(stderr, "palmkvm: {}\n", error.what());
        palmkvm::leaveProcess(palmkvm::badCall);
    }
}
