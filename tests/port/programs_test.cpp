// One module holds every program, since each run of javac and of the C++ compiler takes seconds.

#include "port/port_shop.hpp"
#include "support/random_java.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace palmkvm::test {
namespace {

using Names = std::vector<std::string>;

/// PALMKVM_JAVA_SEED chooses other programs, for a longer search.
std::uint32_t firstSeed() {
    const char* const chosen = std::getenv("PALMKVM_JAVA_SEED");
    return chosen != nullptr ? static_cast<std::uint32_t>(std::stoul(chosen)) : 1;
}

/// The Java in java/, and its port in port/. The first argument names the program to run.
struct PortedPrograms : PortShop {
    Names portable, shapes;

    PortedPrograms() {
        const std::string tests = shellWord(PALMKVM_SOURCE_DIR "/tests");
        run(fmt::format("cp -r {0}/port/programs java && cp {0}/cldc/shapes/* java", tests));
        write("java/device/a $level.txt", "maze!");
        portable = classesIn("java/traps", "traps.");
        shapes = classesIn("java", "");
        for (std::uint32_t seed = firstSeed(); seed < firstSeed() + 3; ++seed) {
            const std::string& name = portable.emplace_back(fmt::format("Random{}", seed));
            write("java/" + name + ".java", RandomJava::program(name, seed));
        }
        std::string cases;
        for (const Names& names : {portable, shapes, classesIn("java/device", "device.")}) {
            for (const std::string& name : names) {
                cases += fmt::format("if (args[0].equals(\"{0}\")) {0}.main(args);\n", name);
            }
        }
        write("java/All.java", "public class All { public static void main(String[] args) "
                               "throws Throwable {" +
                                   cases + "}}");
        user("palmkvm port java -o port --main All && cmake -S port -B port/build && "
             "cmake --build port/build -j2");
    }

    Names classesIn(const std::string& folder, const std::string& package) const {
        Names names;
        for (const auto& entry : std::filesystem::directory_iterator(*this / folder)) {
            if (entry.path().extension() == ".java") {
                names.push_back(package + entry.path().stem().string());
            }
        }
        return names;
    }

    std::string printedBy(const std::string& program, const std::string& name) const {
        write("wait.input", "500 pen 12 14\n550 lift\n800 press up\n850 release up\n60000 end\n");
        return user(
            fmt::format("palmkvm run {} --headless --input wait.input -- {}", program, name));
    }
    std::string byPort(const std::string& name) const {
        return printedBy("port/build/port.so", name);
    }
    std::string byOriginal(const std::string& name) const {
        return printedBy("java --main All", name);
    }
};

const PortedPrograms& ported() {
    static const PortedPrograms programs;
    return programs;
}

TEST_CASE("each trap, and random programs, print the same under OpenJDK, interpreted and ported") {
    const PortedPrograms& shop = ported();
    std::string calls;
    for (const std::string& name : shop.portable) {
        calls += fmt::format("{0}.main(new String[] {{\"{0}\"}}); System.out.print('`');", name);
    }
    shop.write("Each.java",
               "class Each { public static void main(String[] args) throws Throwable {" + calls +
                   "}}");
    shop.run("javac -J-XX:TieredStopAtLevel=1 --release 8 -sourcepath java -d classes Each.java");
    std::istringstream expected(shop.run("java -Xint -cp classes Each"));
    REQUIRE(shop.portable.size() == 12);
    for (const std::string& name : shop.portable) {
        INFO(name);
        std::string lines;
        REQUIRE(std::getline(expected, lines, '`'));
        CHECK(shop.byPort(name) == lines);
        CHECK(shop.byOriginal(name) == lines);
    }
}

TEST_CASE("ports of the manual's program shapes, and of widgets, agree with their originals") {
    const PortedPrograms& shop = ported();
    shop.write("taps.input", "500 pen 12 12\n550 lift\n800 press up\n850 release up\n"
                             "1000 pen 117 147\n1050 lift\n1200 pen 62 147\n1250 lift\n3000 end\n");
    REQUIRE(shop.shapes.size() == 10);
    Names names = shop.shapes;
    names.emplace_back("device.Widgets");
    for (const std::string& name : names) {
        const Workshop::Outcome outcome = shop.attempt(PortShop::asUser(
            "palmkvm compare java port/build/port.so --main All --input taps.input -- " + name));
        INFO(name, ": ", outcome.output);
        CHECK(outcome.status == 0);
    }
}

TEST_CASE("a port's loops take their original's device time, within a quarter") {
    std::istringstream original(ported().byOriginal("device.Pace"));
    std::istringstream port(ported().byPort("device.Pace"));
    int kinds = 0;
    for (int expected = 0, actual = 0; original >> expected && port >> actual; ++kinds) {
        INFO("kind ", kinds, " took ", actual, " ms for ", expected);
        CHECK(expected > 300);
        CHECK(std::abs(actual - expected) * 4 <= expected);
    }
    CHECK(kinds == 6);
}

TEST_CASE("events go through an override of dispatch, interpreted and ported") {
    const std::string expected = "1: down 12 14\n2: kept 12 14\n4: key 11\n";
    CHECK(ported().byOriginal("device.Filter") == expected);
    CHECK(ported().byPort("device.Filter") == expected);
}

TEST_CASE("a port frees dead rings, and has its resources and arguments") {
    CHECK(ported().byPort("device.Rings last") == "maze! last\n");
}

} // namespace
} // namespace palmkvm::test
