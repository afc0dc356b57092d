// Each file in programs/ is a Java program, with what it prints in `// expect:` comments.

#include "support/java.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

void checkPrograms(const char* compiler) {
    const JavaSources sources = javaSourcesIn(PALMKVM_SOURCE_DIR "/tests/vm/programs");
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
