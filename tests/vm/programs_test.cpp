// Each file in programs/ is a Java program, with what it prints in `// expect:` comments.

#include "support/java.hpp"
#include "support/random_java.hpp"
#include "vm/class_file.hpp"

#include <doctest/doctest.h>

#include <algorithm>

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

TEST_CASE("programs with spoilt code are refused, or run within the rules") {
    const vm::Archive sound =
        compileJava(javaSourcesIn(PALMKVM_SOURCE_DIR "/tests/vm/programs"), ecjWithSubroutines);
    constexpr std::array names{"Arithmetic", "Classes", "Control", "Order", "Text", "Threads"};
    Seeded dice(javaSeed());
    int refused = 0;
    int printed = 0;
    for (int round = 0; round < 1200; ++round) {
        vm::Archive archive = sound;
        const char* const name = names[round % names.size()];
        Bytes& file = archive.classes.at(name);
        const std::vector<vm::ClassFile::Method> methods = vm::parseClassFile(file).methods;
        const int last = static_cast<int>(methods.size()) - 1;
        const Bytes& code = methods[dice.oneIn(2) ? last : dice.between(0, last)].code;
        const auto first = std::search(file.begin(), file.end(), code.begin(), code.end());
        std::uint8_t& spoilt = first[dice.between(0, static_cast<int>(code.size()) - 1)];
        spoilt =
            static_cast<std::uint8_t>(dice.oneIn(3) ? dice.bits() : spoilt + dice.between(-4, 4));

        JavaDevice device(archive, name);
        device.allowUncaught();
        device.runFor(1s);
        const std::string error = device.uncaught();
        INFO(round, ' ', error);
        CHECK(error.find("java.lang.Error") == std::string::npos); // what a fault in C++ becomes
        refused += error.find("VerifyError") != std::string::npos ? 1 : 0;
        printed += device.printed().empty() ? 0 : 1;
    }
    CHECK(refused > 200);
    CHECK(printed > 200);
}

TEST_CASE("programs print what they expect, with jsr and ret") {
    checkPrograms(ecjWithSubroutines);
}

TEST_CASE("programs print what they expect, as javac compiles them for Java 8") {
    checkPrograms(javacFor8);
}

} // namespace
} // namespace palmkvm::test
