// Projects outside the tree, built against build/ as a user would build them.

#include "replay/run/module.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace palmkvm {
namespace {

using doctest::Contains;

struct ProjectShop : test::Workshop {
    /// With this build's compiler, and none of its flags.
    static std::string asUser(const std::string& command) {
        return fmt::format("export CXX={} CXXFLAGS= PATH={}:$PATH; {}",
                           test::shellWord(PALMKVM_COMPILER), test::shellWord(PALMKVM_BINARY_DIR),
                           command);
    }
    doctest::String failureOf(const std::string& command) const {
        const Outcome outcome = attempt(asUser(command));
        CHECK(outcome.status != 0);
        return outcome.output.c_str();
    }
};

TEST_CASE_FIXTURE(ProjectShop,
                  "the commands that new prints build a game that passes its test and the check") {
    std::istringstream printed(run(asUser("palmkvm new \"Ada's Pong\"")));
    int commands = 0;
    for (std::string line; std::getline(printed, line);) {
        if (line.starts_with("  ") && !line.starts_with("  palmkvm run")) {
            run(asUser(line));
            ++commands;
        }
    }
    CHECK(commands == 4);
    CHECK(Module::read(*this / "Ada's Pong/build/ada_s_pong.so")->manifest().title == "Ada S Pong");

    // A picture that only a sheet names is watched too.
    run(asUser("cd Ada*; sed -i 's/#..#.#..#/#########/; s/^\"####/\"..../' art/basket.xpm && "
               "cmake --build build"));
    CHECK(failureOf("ctest --test-dir Ada*/build --output-on-failure") ==
          Contains("not the expected one"));

    // A recording that the game has outgrown is no dead end.
    write("Ada's Pong/tests/play.input",
          "palmkvm recording 1\ngame ada_s_pong\n10 frame 0 0123456789abcdef\n500 end\n");
    run("ctest --test-dir Ada*/build --output-on-failure | grep '^ *sed ' | sh");
    run("ctest --test-dir Ada*/build --output-on-failure | grep ' bitmap ' | sh");
    CHECK(attempt("ctest --test-dir Ada*/build").status == 0);
}

TEST_CASE_FIXTURE(ProjectShop, "new writes beside other files, and never over one") {
    run("mkdir test && echo java >test/Pong.java");
    run(asUser("palmkvm new test/ && echo mine >test/test_game.cpp && rm test/CMakeLists.txt"));
    CHECK(failureOf("palmkvm new test") == Contains("exists, so nothing was written"));
    CHECK(text("test/test_game.cpp") == "mine\n");
    CHECK(text("test/Pong.java") == "java\n");
    CHECK_FALSE(std::filesystem::exists(*this / "test/CMakeLists.txt"));
}

TEST_CASE_FIXTURE(ProjectShop, "silent traps stop the build, and a title stays text") {
    write("CMakeLists.txt", R"(
        cmake_minimum_required(VERSION 3.25)
        project(traps CXX)
        find_package(palmkvm REQUIRED)
        kvm_add_game(fine SOURCES fine.cpp TITLE [["é" $<0:x> ${y} `z` \; @order@]])
        kvm_add_game(sum SOURCES sum.cpp)
        kvm_add_game(handler SOURCES handler.cpp)
        kvm_add_game(undefined SOURCES undefined.cpp))");
    write("fine.cpp", R"(constexpr const char* digits = "0123";
                         int n;
                         extern "C" [[gnu::visibility("default")]] void kvm_main() { for (char c : "ab") n += c + digits[n] + "xy"[n]; })");
    write("sum.cpp", "const char* label(int n) {\n    return \"Score: \" + n;\n}");
    write("handler.cpp", R"(struct Base { virtual void keyDown(int); };
                            struct Game : Base { void keyDown(char); };)");
    write("undefined.cpp", "void elsewhere(); void call() { elsewhere(); }");
    run(asUser("cmake -B build -G Ninja -DCMAKE_PREFIX_PATH=" +
               test::shellWord(PALMKVM_BINARY_DIR)));

    const doctest::String complaints = failureOf("ninja -C build -k0");
    CHECK(complaints == Contains("sum.cpp:2:"));
    CHECK(complaints == Contains("string-plus-int]"));
    CHECK(complaints == Contains("overloaded-virtual"));
    CHECK(complaints == Contains("undefined reference to `elsewhere()'"));
    CHECK(failureOf("ninja -C build sum") == Contains("string-plus-int]"));
    CHECK(Module::read(*this / "build/fine.so")->manifest().title ==
          R"("é" $<0:x> ${y} `z` \; @order@)");
}

} // namespace
} // namespace palmkvm
