// Each file in programs/ is a Java program, with what it prints in `// expect:` comments.

#include "support/java.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace palmkvm::test {
namespace {

JavaSources programSources() {
    JavaSources sources;
    for (const auto& entry :
         std::filesystem::directory_iterator(PALMKVM_SOURCE_DIR "/tests/vm/programs")) {
        const Bytes text = readFile(entry.path(), SIZE_MAX);
        sources[entry.path().filename()] = {text.begin(), text.end()};
    }
    return sources;
}

std::string expectedBy(const std::string& source) {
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

void checkPrograms(const char* compiler) {
    const JavaSources sources = programSources();
    const vm::Archive archive = compileJava(sources, compiler);
    for (const auto& [file, text] : sources) {
        const std::string name = file.substr(0, file.find('.'));
        INFO(name);
        REQUIRE_FALSE(expectedBy(text).empty());
        CHECK(outputOf(archive, name) == expectedBy(text));
    }
}

TEST_CASE("programs print what they expect, as ecj compiles them for CLDC") {
    checkPrograms(ecjForCldc);
}

TEST_CASE("programs print what they expect, with jsr and ret") {
    checkPrograms(ecjWithSubroutines);
}

TEST_CASE("programs print what they expect, as javac compiles them for Java 8") {
    checkPrograms(javacFor8);
}

} // namespace
} // namespace palmkvm::test
