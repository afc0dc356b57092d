#include "port/run_front.hpp"

#include "files/files.hpp"
#include "files/paths.hpp"
#include "originals/compiler.hpp"

#include <fmt/format.h>

namespace palmkvm::port {
namespace {

using originals::TemporaryFolder;
using Command = std::vector<std::string>;

/// The public tree API gives no constant values and no outer instances.
Command withJavacInternals(const std::filesystem::path& tool) {
    Command command{tool};
    for (const char* package : {"code", "tree", "util"}) {
        command.push_back(
            fmt::format("--add-exports=jdk.compiler/com.sun.tools.javac.{}=ALL-UNNAMED", package));
    }
    return command;
}

void runJdkTool(const Command& command) {
    const originals::ProcessResult result = originals::runProcess(command);
    if (result.status != 0) {
        throw std::runtime_error(fmt::format("{} failed; it must be of JDK 11 or later:\n{}",
                                             command[0], result.output));
    }
}

/// Puts the front's classes into `work`. They are compiled once, and then kept in the cache.
void prepareFront(const std::filesystem::path& javac, const TemporaryFolder& work) {
    const std::filesystem::path home = homeFolder() / "front";
    Command command = withJavacInternals(javac);
    command.insert(command.end(), {"-J-XX:TieredStopAtLevel=1", "-d", work.path() / "front"});
    std::string key = javac;
    for (const std::string& name : originals::listFolder(home).names) {
        command.push_back(home / name);
        key += charsOf(readFile(home / name, originals::fileSizeLimit));
    }
    const originals::Files classes = originals::cachedClasses(key, [&] {
        runJdkTool(command);
        return originals::readClassFolder(work.path() / "front");
    });
    for (const auto& [name, bytes] : classes) {
        work.write("front/" + name + ".class", charsOf(bytes));
    }
}

} // namespace

std::string runFront(std::span<const originals::Source> sources) {
    const std::optional<std::filesystem::path> onPath = originals::findCommand("javac");
    if (!onPath) {
        throw std::runtime_error("porting needs a JDK, and javac is not on the PATH; install one, "
                                 "as with `sudo apt install default-jdk-headless`");
    }
    const std::filesystem::path javac = std::filesystem::canonical(*onPath);
    const TemporaryFolder work;
    prepareFront(javac, work);

    const std::filesystem::path output = work.path() / "tree.json";
    Command command = withJavacInternals(javac.parent_path() / "java");
    command.insert(command.end(),
                   {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xss64m", "-cp",
                    work.path() / "front", "Front", originals::writeLibrary(work), output});
    for (std::size_t i = 0; i < sources.size(); ++i) {
        // Its name goes in the file, since Java reads a command line by the locale.
        command.push_back(
            work.write(fmt::format("{}.java", i),
                       sources[i].path.string() + '\0' + sources[i].withNewKeywordsRenamed()));
    }
    runJdkTool(command);
    return std::string(charsOf(readFile(output, SIZE_MAX)));
}

} // namespace palmkvm::port
