// The palmkvm command. All of its options are declared here; the work is done elsewhere.

#include "cli/headless.hpp"
#include "cli/kit_commands.hpp"
#include "cli/library_commands.hpp"
#include "cli/pack_command.hpp"
#include "cli/window_command.hpp"
#include "files/paths.hpp"
#include "replay/run/run.hpp"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include <csignal>

namespace palmkvm {
namespace {

constexpr const char* programHelp =
    "A name from `palmkvm list`, a module, or a .prc, .jar, .class or .java file or their folder";

CLI::Validator endingIn(const std::vector<std::string>& endings) {
    return {[=](const std::string& path) {
                const std::string ending = std::filesystem::path(path).extension();
                return CLI::IsMember(endings, CLI::ignore_case)(ending).empty()
                           ? ""
                           : fmt::format("{} must end in {}", path, fmt::join(endings, " or "));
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
    app.add_flag("--force", options.force, "Let an output replace any file");
    file("--input", options.input, "Play an input file or a recording");
    file("--record", options.record, "Write the run's recording");
    file("--screenshot", options.screenshot, "Write the last screen, as .png or .pbm")
        ->check(endingIn({".png", ".pbm"}));
    file("--gif", options.gif, "Write the run as an animated GIF");
    file("--trace", options.trace, "Write each frame's drawing calls as JSON Lines")
        ->needs(headless);
    app.add_flag("--summary", options.summary, "Print what the run's frames cost")->needs(headless);
    std::map<std::string, std::size_t> rasters;
    for (const Raster& raster : rasterVariants()) {
        rasters.emplace(raster.name, rasters.size());
    }
    app.add_option_function<std::string>(
           "--raster",
           [&options, rasters](const std::string& name) { options.raster = rasters.at(name); },
           "Draw with this instruction set, not the fastest")
        ->type_name("NAME")
        ->transform(CLI::IsMember(rasters, CLI::ignore_case).description(""))
        ->needs(headless);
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

void addCheckOptions(CLI::App& app, check::Options& options) {
    const auto number = [&](const char* name, auto& value, int least, int most, const char* help) {
        app.add_option(name, value, help)
            ->type_name("N")
            ->capture_default_str()
            ->check(CLI::Range(least, most).description(""));
    };
    app.add_option("--input", options.input, "Play this input file or recording")
        ->type_name("FILE");
    number("--seed", options.seed, 0, INT32_MAX, "The first run's random input");
    number("--runs", options.runs, 1, 100'000, "Runs of random input");
    number("--seconds", options.seconds, 1, 3600, "The device time of each");
    app.add_option("--recordings", options.recordings,
                   "Where the files that show a finding go (by default, here)")
        ->type_name("DIR");
}

void addBitmapOptions(CLI::App& app, bitmap::Conversion& job) {
    using bitmap::Compression;
    static const std::map<std::string, Compression> compressions{
        {"scanline", Compression::scanline},
        {"rle", Compression::rle},
        {"packbits", Compression::packBits}};
    app.footer("IN is a picture, a Palm bitmap, a sheet, Java or C++ source, a class file, a jar "
               "or a .prc;\n"
               "its content decides. Several pictures are packed into a sheet. OUT is a .png, "
               ".gif, .bmp,\n"
               ".pbm, .xpm, .palm or .hpp, or a folder.");
    app.add_option_function<std::vector<std::string>>(
           "FILES",
           [&job](const std::vector<std::string>& files) {
               job.inputs.assign(files.begin(), files.end() - 1);
               job.output = files.back();
           },
           "IN... OUT")
        ->required()
        ->expected(2, -1)
        ->option_text(" ");
    app.add_option("--threshold", job.shading.threshold,
                   "A brightness below this, of 255, is black")
        ->type_name("N")
        ->capture_default_str()
        ->check(CLI::Range(0, 256).description(""));
    app.add_flag("--force", job.force, "Let an output replace art or source");
    app.add_flag("--dither", job.shading.dither, "Dither gray and colour");
    app.add_flag("--pair", job.pair, "Write the OR and AND images, as OUT_or and OUT_and");
    app.add_option_function<std::string>(
           "--compress",
           [&job](const std::string& name) { job.palm.compression = compressions.at(name); },
           "For a .palm: scanline, rle or packbits")
        ->type_name("KIND")
        ->transform(CLI::IsMember(compressions, CLI::ignore_case).description(""));
    app.add_option("--palm-version", job.palm.version, "For a .palm: the lowest version to write")
        ->type_name("N")
        ->check(CLI::Range(0, 2).description(""));
    app.add_option("--format", job.format, "The ending of the files in a folder")
        ->type_name("ENDING")
        ->capture_default_str()
        ->transform(
            CLI::IsMember({"png", "gif", "bmp", "pbm", "xpm", "palm", "hpp"}, CLI::ignore_case)
                .description(""));
}

void addMainOption(CLI::App& app, std::string& mainClass) {
    app.add_option("--main", mainClass, "The class to start, in a Java program that has several")
        ->type_name("CLASS");
}

void addPackOptions(CLI::App& app, PackOptions& options) {
    app.add_option("PROGRAM", options.program, "Any form of Java program")->required();
    app.add_option("-o", options.output, "The .prc to write")->type_name("FILE")->required();
    addMainOption(app, options.mainClass);
    app.add_option("--title", options.title, "What the launcher calls it");
    app.add_option("--icon", options.icon, "A picture of at most 32x22")->type_name("FILE");
    app.add_flag("--force", options.force, "Let it replace any file");
}

void addWebOptions(CLI::App& app, site::Request& request) {
    app.add_option("GAME", request.game,
                   "A Java program, a shipped game or a port's project folder. With none, the page "
                   "has the shipped games and runs any original");
    app.add_option("-o,--output", request.folder, "The folder to write")
        ->type_name("DIR")
        ->required();
    addMainOption(app, request.mainClass);
    app.add_flag("--force", request.force, "Let it replace a page that palmkvm did not write");
}

int play(RunOptions options) {
    if (options.headless) {
        options.summary = options.summary || options.debug;
        runHeadless(options);
    }
    return openWindow(options);
}

int dispatch(int argc, char** argv) {
    CLI::App app("The Palm OS KVM platform: play, debug and port games.\n"
                 "With no command, opens the window on the launcher.",
                 "palmkvm");
    app.set_version_flag("--version", "palmkvm " PALMKVM_VERSION);
    app.require_subcommand(0, 1);
    RunOptions options;
    addRunOptions(app, options);
    addMainOption(app, options.mainClass);

    std::function<int()> action = [&] { return play(options); };
    const auto command = [&](const char* name, const char* help, std::function<int()> work) {
        return app.add_subcommand(name, help)->callback([&action, work = std::move(work)] {
            action = work;
        });
    };
    const auto takesArguments = [&](CLI::App* subcommand) {
        subcommand->add_option("ARGS", options.arguments, "After --, for a Java program's main");
    };
    const auto takesGame = [&](CLI::App* subcommand) {
        subcommand->fallthrough()
            ->footer("See `palmkvm --help` for the options of a run.")
            ->add_option("PROGRAM", options.game, programHelp);
        takesArguments(subcommand);
    };
    takesGame(command("run", "Play a game", action));
    takesGame(command("debug", "Play a game with the debugger open", [&] {
        options.debug = true;
        return play(options);
    }));
    command("list", "List the games", listCommand);
    CLI::App* const install = command("install", "Copy a program into your library", [&] {
        return installCommand(options.game, options.mainClass);
    });
    install->add_option("FILE", options.game, "A module, or any form of Java program")->required();
    addMainOption(*install, options.mainClass);
    command("uninstall", "Remove a program from your library",
            [&] { return uninstallCommand(options.game); })
        ->add_option("NAME", options.game, "As `palmkvm list` shows it")
        ->required();
    PackOptions packing;
    addPackOptions(
        *command("pack", "Write a Java program as one .prc", [&] { return packCommand(packing); }),
        packing);
    command("where", "Say where databases, settings and recordings are kept", [&] {
        return whereCommand(options);
    })->fallthrough();

    std::filesystem::path folder;
    command("new", "Write a small working game to start from", [&] { return newCommand(folder); })
        ->add_option("DIR", folder, "Its folder, which also names it")
        ->required();

    port::Request porting;
    CLI::App* const porter = command("port", "Translate a Spotlet's Java into a C++ project",
                                     [&] { return portCommand(porting); });
    porter->add_option("SOURCE", porting.sources, "Java files, or folders of them")->required();
    porter->add_option("-o,--output", porting.folder, "The project's folder, which also names it")
        ->type_name("DIR")
        ->required();
    addMainOption(*porter, porting.mainClass);

    site::Request page;
    addWebOptions(
        *command("web", "Make a web page that plays a game", [&] { return webCommand(page); }),
        page);

    check::Options checking;
    CLI::App* const check = command("check", "Look for a port's faults, and give their cures",
                                    [&] { return checkCommand(options.game, checking); });
    check->add_option("PROGRAM", options.game, programHelp)->required();
    takesArguments(check);
    addMainOption(*check, checking.mainClass);
    addCheckOptions(*check, checking);

    std::string port;
    CLI::App* const compare = command("compare", "Prove a port against its original",
                                      [&] { return compareCommand(options.game, port, checking); });
    compare->add_option("ORIGINAL", options.game, programHelp)->required();
    compare->add_option("PORT", port, "The same")->required();
    takesArguments(compare);
    addMainOption(*compare, checking.mainClass);
    addCheckOptions(*compare, checking);

    bitmap::Conversion conversion;
    bool quiet = false;
    CLI::App* const bitmap = command("bitmap", "Convert, extract and pack one-bit art",
                                     [&] { return bitmapCommand(conversion, quiet); });
    addBitmapOptions(*bitmap, conversion);
    bitmap->add_flag("--quiet", quiet, "Do not list what is written");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? success : badCall;
    }
    if (!options.arguments.empty() &&
        std::find(argv, argv + argc, std::string_view("--")) == argv + argc) {
        throw std::runtime_error(fmt::format(
            "\"{}\" was not expected; a program's own arguments follow --", options.arguments[0]));
    }
    checking.arguments = options.arguments;
    return action();
}

} // namespace
} // namespace palmkvm

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN); // so that a file size limit is a failed write, which is reported
    try {
        return palmkvm::dispatch(argc, argv);
    } catch (const std::exception& error) {
        palmkvm::tell(error.what());
        palmkvm::leaveProcess(palmkvm::badCall);
    }
}
