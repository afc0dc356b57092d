#include "support/java.hpp"

#include "replay/history/recording.hpp"
#include "replay/run/module.hpp"
#include "replay/run/process_runner.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

JavaSources cldcSources(const std::string& folder) {
    return javaSourcesIn(PALMKVM_SOURCE_DIR "/tests/cldc/" + folder);
}

TEST_CASE("java.lang, java.util and java.io do what OpenJDK's do") {
    const Workshop workshop;
    const vm::Archive archive = compileJava(workshop, cldcSources("portable"));
    for (const std::string name : {"Lang", "Util", "Dates", "Streams"}) {
        std::istringstream theirs(workshop.run(
            "java -XX:TieredStopAtLevel=1 -Duser.timezone=GMT -Dfile.encoding=ISO-8859-1 "
            "-cp classes " +
            name));
        std::istringstream ours(outputOf(archive, name));
        int lines = 0;
        int wrong = 0;
        for (std::string expected, line; wrong < 5 && std::getline(theirs, expected);) {
            std::getline(ours, line);
            ++lines;
            CHECK_MESSAGE(line == expected, name, ", line ", lines);
            wrong += line != expected ? 1 : 0;
        }
        CHECK(lines >= 1500);
    }
}

TEST_CASE("Java extends the widgets, and reads its resources") {
    const JavaSources sources = cldcSources("kjava");
    vm::Archive archive = compileJava(sources);
    archive.resources["data.bin"] = {1, 2};
    CHECK(outputOf(archive, "Subclasses") == expectedBy(sources.at("Subclasses.java")));
}

TEST_CASE("each program shape of porting.md shows and prints in Java what it does in C++") {
    const std::vector<InputEvent> input =
        parseRecording("100 pen 15 15\n150 lift\n160 type a\n520 pen 120 150\n570 lift\n"
                       "820 press up\n870 release up\n1120 pen 65 150\n1170 lift\n"
                       "1520 pen 80 80\n1570 lift",
                       {})
            .input;
    const JavaSources sources = cldcSources("shapes");
    const vm::Archive archive = compileJava(sources);
    REQUIRE(sources.size() == 10);
    for (const auto& [file, text] : sources) {
        const std::string name = file.substr(0, file.find('.'));
        INFO(name);
        const std::string module =
            fmt::format("{}/tests/porting/porting_{:c}{}.so", PALMKVM_BINARY_DIR,
                        std::tolower(name[0]), name.substr(1));
        const Reply port =
            *ProcessRunner::start(Module::read(module), {})->run({.input = input, .untilTime = 3s});
        std::string printed;
        for (const LogLine& line : port.output.log) {
            printed += line.text;
        }

        JavaDevice original(archive, name);
        original.machine().controls().schedule(input);
        original.runFor(3s);
        CHECK(picture(original.screen()) == picture(port.state.screen));
        CHECK(original.printed() == printed);
        CHECK(original.ended() == port.state.ending.has_value());
    }
}

} // namespace
} // namespace palmkvm::test
