#include "cli/kit_commands.hpp"

#include "cli/run_options.hpp"
#include "compare/compare.hpp"
#include "files/paths.hpp"
#include "loader/loader.hpp"
#include "replay/run/run.hpp"
#include "template/new_game.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <cerrno>

namespace palmkvm {
namespace {

namespace fs = std::filesystem;

/// As one word of a command that the user may paste.
std::string word(const fs::path& path) {
    const std::string text = path.native().starts_with('-') ? "./" + path.native() : path.native();
    const bool plain = std::ranges::all_of(text, [](unsigned char c) {
        return std::isalnum(c) != 0 || std::string_view("/._-+").find(c) != std::string_view::npos;
    });
    return plain ? text : "'" + boost::replace_all_copy(text, "'", R"('\'')") + "'";
}

/// This program: its bare name where the shell found it by that, and else its whole path.
std::string ourselves() {
    const fs::path called = program_invocation_name;
    return word(called.has_parent_path() ? fs::canonical("/proc/self/exe") : called);
}

fs::path packagePrefix() {
    return homeFolder().parent_path().parent_path();
}

void printBuildCommands(const fs::path& folder) {
    fmt::print("\n  cmake -S {0} -B {1} -DCMAKE_PREFIX_PATH={2}\n  cmake --build {1}\n",
               word(folder), word(folder / "build"), word(packagePrefix()));
}

void printRunCommand(const fs::path& module) {
    const fs::path guide = packagePrefix() / "share/doc/palmkvm/docs/porting.md";
    fmt::print("  {} run {}\n\nThe guide to porting is {}\n", ourselves(), word(module),
               fs::weakly_canonical(guide).string());
}

} // namespace

int newCommand(const fs::path& folder) {
    const std::string name = writeNewGame(folder);
    const fs::path module = folder / "build" / (name + ".so");
    fmt::print("Wrote a game to {}. Build it, test it, check it and play it:\n",
               (folder / (name + ".cpp")).string());
    printBuildCommands(folder);
    fmt::print("  ctest --test-dir {} --output-on-failure\n  {} check {}\n", word(folder / "build"),
               ourselves(), word(module));
    printRunCommand(module);
    return success;
}

int portCommand(const port::Request& request) {
    const port::Result result = port::writeProject(request);
    const fs::path module = request.folder / "build" / (result.name + ".so");
    fmt::print(
        "Wrote {} class{} to {}. Build the port, compare it with its original and play it:\n",
        result.classCount, result.classCount == 1 ? "" : "es", request.folder.string());
    printBuildCommands(request.folder);
    fmt::print("  {} compare {} {}{}\n", ourselves(), word(result.original), word(module),
               request.mainClass.empty() ? "" : " --main " + word(request.mainClass));
    printRunCommand(module);
    for (const std::string& difference : result.differences) {
        tell(difference);
    }
    if (!result.isFormatted) {
        tell("clang-format is missing or failed, so long lines are not wrapped");
    }
    return success;
}

int webCommand(const site::Request& request) {
    site::write(request);
    fmt::print("Wrote {}. Upload its whole folder, or try it at http://localhost:8000 with:\n\n"
               "  python3 -m http.server --bind 127.0.0.1 --directory {}\n",
               (request.folder / "index.html").string(), word(request.folder));
    return success;
}

int checkCommand(const std::string& game, const check::Options& options) {
    using Verdict = check::Finding::Verdict;
    const ProgramPtr program = findProgram(game, options.mainClass);
    int faults = 0;
    for (const check::Finding& finding : check::examine(program, options)) {
        const Verdict verdict = finding.verdict;
        faults += verdict == Verdict::fault ? 1 : 0;
        fmt::print("{:<7}{:<10}{}\n",
                   verdict == Verdict::fault  ? "FAULT"
                   : verdict == Verdict::note ? "note"
                                              : "ok",
                   finding.topic, finding.text);
        if (!finding.cure.empty()) {
            fmt::print("{:<17}{}\n", "", finding.cure);
        }
        if (finding.recording) {
            fmt::print("{:<17}See it: {} debug {} --input {}\n", "", ourselves(), word(game),
                       word(*finding.recording));
        }
    }
    fmt::print("{} {}.\n", program->manifest().name,
               faults == 0 ? "passes"
                           : fmt::format("has {} fault{}", faults, faults == 1 ? "" : "s"));
    return faults == 0 ? success : gameFailed;
}

int compareCommand(const std::string& original, const std::string& port,
                   const check::Options& options) {
    const compare::Result result =
        compare::compare(findProgram(original, options.mainClass), findProgram(port), options);
    if (!result.difference) {
        fmt::print("{}", compare::describeAgreement(result));
        return success;
    }
    fmt::print("{}", compare::describe(*result.difference));
    const compare::Evidence evidence = compare::writeEvidence(*result.difference, options);
    fmt::print("The two screens, and where they differ: {}\nSee each:\n",
               evidence.picture.string());
    for (std::size_t i = 0; i < 2; ++i) {
        fmt::print("  {} debug {} --input {} --frames {}\n", ourselves(),
                   word(i == 0 ? original : port), word(evidence.recordings[i]),
                   result.difference->sides[i].frame);
    }
    return gameFailed;
}

int bitmapCommand(const bitmap::Conversion& conversion, bool quiet) {
    const bitmap::Converted result = bitmap::convert(conversion);
    if (!quiet) {
        for (const std::string& rectangle : result.rectangles) {
            fmt::print("{}\n", rectangle);
        }
        for (const fs::path& file : result.written) {
            fmt::print("wrote {}\n", file.string());
        }
    }
    for (const std::string& note : result.notes) {
        tell(note);
    }
    return success;
}

} // namespace palmkvm
