#include "support/java.hpp"
#include "support/random_java.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

TEST_CASE("random programs print what they do under OpenJDK") {
    constexpr std::uint32_t count = 40;
    JavaSources sources;
    std::string calls;
    std::vector<std::string> names;
    for (std::uint32_t seed = javaSeed(); seed < javaSeed() + count; ++seed) {
        const std::string& name = names.emplace_back(fmt::format("Random{}", seed));
        sources[name + ".java"] = RandomJava::program(name, seed);
        calls += fmt::format("{}.main(args); System.out.print('$');\n", name);
    }
    sources["All.java"] =
        "public class All { public static void main(String[] args) {" + calls + "}}";

    // Each compiler's own classes go to OpenJDK, so that a compiler's fault is not taken for ours.
    for (const char* compiler : {ecjWithSubroutines, javacFor8}) {
        const Workshop workshop;
        const vm::Archive archive = compileJava(workshop, sources, compiler);
        const std::string expected = workshop.run("java -Xint -Xshare:auto -cp classes All");
        std::size_t start = 0;
        for (const std::string& name : names) {
            INFO(name, " by ", std::string(compiler));
            const std::size_t end = expected.find('$', start);
            REQUIRE(end != std::string::npos);
            CHECK(outputOf(archive, name) == expected.substr(start, end - start));
            start = end + 1;
        }
    }
}

} // namespace
} // namespace palmkvm::test
