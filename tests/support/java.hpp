#pragma once

// Compiles and runs Java for the tests. A compiler takes a second to start, so give it many
// programs at once.

#include "support/test_device.hpp"
#include "support/workshop.hpp"

#include "device/heap.hpp"
#include "originals/ecj.hpp"
#include "vm/vm.hpp"

#include <fmt/format.h>

#include <map>
#include <sstream>

namespace palmkvm::test {

constexpr const char* ecjForCldc = "ecj -nowarn -g -source 1.3 -target cldc1.1";
constexpr const char* ecjWithSubroutines = "ecj -nowarn -g -source 1.3 -target 1.1";
constexpr const char* javacFor8 = "javac -J-XX:TieredStopAtLevel=1 -nowarn -g -source 8 -target 8";

/// By file name.
using JavaSources = std::map<std::string, std::string>;

/// All the files of a folder.
inline JavaSources javaSourcesIn(const std::filesystem::path& folder) {
    JavaSources sources;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const Bytes text = readFile(entry.path(), SIZE_MAX);
        sources[entry.path().filename()] = {text.begin(), text.end()};
    }
    return sources;
}

/// What its `// expect:` comments say that a program prints.
inline std::string expectedBy(const std::string& source) {
    constexpr std::string_view marker = "// expect: ";
    std::string expected;
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line);) {
        if (const std::size_t at = line.find(marker); at != std::string::npos) {
            expected += line.substr(at + marker.size()) + '\n';
        }
    }
    return expected;
}

/// Leaves the class files in the workshop's `classes` too. Throws the compiler's errors.
inline vm::Archive compileJava(const Workshop& workshop, const JavaSources& sources,
                               const char* compiler = ecjForCldc) {
    for (const auto& [name, bytes] : vm::libraryClassFiles()) {
        const std::string file = "library/" + name + ".class";
        std::filesystem::create_directories((workshop / file).parent_path());
        workshop.write(file, bytes);
    }
    std::string files;
    for (const auto& [name, text] : sources) {
        workshop.write(name, text);
        files += ' ' + shellWord(name);
    }
    workshop.run(fmt::format("rm -rf classes && mkdir classes && {} {} -encoding UTF-8 "
                             "-bootclasspath library -d classes{}",
                             originals::ecjEnvironment, compiler, files));
    vm::Archive archive;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(workshop / "classes")) {
        if (entry.is_regular_file()) {
            auto name = entry.path().lexically_relative(workshop / "classes");
            archive.classes[name.replace_extension()] = readFile(entry.path(), SIZE_MAX);
        }
    }
    return archive;
}

inline vm::Archive compileJava(const JavaSources& sources, const char* compiler = ecjForCldc) {
    return compileJava(Workshop(), sources, compiler);
}

/// Frees the Java program once its device has gone, and puts the heap's account back.
class JavaUnloader {
public:
    JavaUnloader() = default;
    ~JavaUnloader() {
        vm::unloadProgram();
        heap().used = usedBefore_;
    }
    JavaUnloader(const JavaUnloader&) = delete;
    JavaUnloader& operator=(const JavaUnloader&) = delete;

private:
    std::int64_t usedBefore_ = heap().used;
};

/// A TestDevice that runs a Java program.
class JavaDevice : JavaUnloader, public TestDevice {
public:
    JavaDevice(const vm::Archive& archive, const std::string& mainClass, const Start& start = {},
               const std::vector<std::string>& arguments = {})
        : TestDevice(
              [&archive, mainClass, arguments] { vm::runMain(archive, mainClass, arguments); },
              start) {}
};

/// Runs it to its end, and gives what it printed and then what it did not catch.
inline std::string outputOf(const vm::Archive& archive, const std::string& mainClass,
                            const Start& start = {}) {
    JavaDevice device(archive, mainClass, start);
    device.allowUncaught();
    device.runToEnd();
    return device.printed() + device.uncaught();
}

} // namespace palmkvm::test
