#include "port/port_shop.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

using doctest::Contains;

struct CommandShop : PortShop {
    doctest::String refusalOf(const std::string& command) const {
        const Outcome outcome = attempt(asUser(command));
        CHECK(outcome.status == 2);
        return outcome.output.c_str();
    }
    doctest::String file(const std::string& name) const { return text(name).c_str(); }
};

TEST_CASE_FIXTURE(CommandShop, "a port reads as its Java did, however that was saved") {
    write("Ball.java", "// By Ren\xE9\r"
                       "package a.b;\r"
                       "/** Bounces. */\r"
                       "public class Ball {\r"
                       "  static final int MASK = 0x1F; // five bits\r"
                       "  private int x, enum;\r"
                       "  static short[] dot = {\r"
                       "    2, 1,  // size\r"
                       "    (short) 0xC000 };\r"
                       "  void move(int dx) {\r"
                       "    // Across.\r"
                       "    x = (x + dx / 2) & MASK;\r"
                       "\r"
                       "    place(x, dot[enum] + Math.abs(dx));\r"
                       "  }\r"
                       "  void place(int left, int top) {}\r"
                       "  public static void main(String[] args) {}\r"
                       "}\r");
    CHECK(doctest::String(user("palmkvm port Ball.java -o 'new/My Ball'").c_str()) ==
          Contains("palmkvm compare Ball.java 'new/My Ball/build/my_ball.so'"));
    const doctest::String header = file("new/My Ball/a/b/Ball.hpp");
    CHECK(header == Contains("// By René\n"));
    CHECK(header == Contains("/** Bounces. */\n"
                             "class Ball : public Object {\n"
                             "public:\n"
                             "    static constexpr int MASK = 0x1F; // five bits\n"
                             "\n"
                             "private:\n"
                             "    int x = 0, enum_ = 0;\n"));
    const doctest::String source = file("new/My Ball/a/b/Ball.cpp");
    CHECK(source == Contains("Array<short> Ball::dot = {\n"
                             "    2, 1, // size\n"
                             "    short(0xC000),\n"
                             "};\n"));
    CHECK(source == Contains("void Ball::move(int dx) {\n"
                             "    // Across.\n"
                             "    x = (x + dx / 2) & MASK;\n"
                             "\n"
                             "    place(x, dot[enum_] + Math::abs(dx));\n"
                             "}\n"));

    run("echo mine >'new/My Ball/a/b/Ball.cpp' && rm 'new/My Ball/CMakeLists.txt'");
    CHECK(refusalOf("palmkvm port Ball.java -o 'new/My Ball'") ==
          Contains("exists, so nothing was written"));
    CHECK(text("new/My Ball/a/b/Ball.cpp") == "mine\n");
    CHECK_FALSE(has("new/My Ball/CMakeLists.txt"));
}

TEST_CASE_FIXTURE(CommandShop,
                  "a port changes names no more than it must, and owns up to Integers' `==`") {
    run("mkdir -p a/util a/game");
    write("a/util/Dice.java", "package a.util; public class Dice { public static int last; }");
    write("a/game/Mine.java", "package a.game;\n"
                              "class Mine extends com.sun.kjava.Spotlet {\n"
                              "  int register;\n"
                              "  boolean is(String what) { return what == \"eh?\?!\"; }\n"
                              "  boolean has(Integer a, Integer b) { return a == b; }\n"
                              "  void roll() { register = a.util.Dice.last; }\n"
                              "  public static void main(String[] args) {} }");
    const doctest::String said = user("palmkvm port a -o out 2>&1").c_str();
    CHECK(said == Contains("Mine.java:5: `==` of two Integers compares their values"));
    CHECK(said != Contains("Mine.java:4"));
    const doctest::String source = file("out/a/game/Mine.cpp");
    CHECK(source == Contains(R"(return sameObject(what, "eh?\?!");)"));
    CHECK(source == Contains("register_ = util::Dice::last;"));
    CHECK(file("out/CMakeLists.txt") == Contains("SPACE_FIRES"));
}

TEST_CASE_FIXTURE(CommandShop,
                  "what cannot be ported is named with its line, and nothing is written") {
    const std::string start = "class Bad { public static void main(String[] args) {}\n";
    write("Bad.java", start + "int half() { return (int) (3 * 0.5); }\n"
                              "void each(int[] all) { for (int one : all) {} } }");
    const doctest::String modern = refusalOf("palmkvm port Bad.java -o out");
    CHECK(modern == Contains("Bad.java:2: KVM had no floating point"));
    CHECK(modern == Contains("Bad.java:3: this statement came after the Java of 2000"));

    write("Bad.java", start +
                          "native void beep();\n"
                          "class Art extends com.sun.kjava.Bitmap { Art() { super(null); } } }");
    const doctest::String unfit = refusalOf("palmkvm port Bad.java -o out");
    CHECK(unfit == Contains("Bad.java:2: a native method"));
    CHECK(unfit == Contains("Bad.java:3: C++'s Bitmap cannot be extended"));

    write("Bad.java", start + "Missing field; }");
    CHECK(refusalOf("palmkvm port Bad.java -o out") == Contains("Bad.java:2: cannot find symbol"));

    write("Bad.java", start + "} class Other { public static void main(String[] args) {} }");
    CHECK(refusalOf("palmkvm port . -o out") == Contains("--main: Bad, Other each have a main"));
    CHECK(refusalOf("mkdir empty; palmkvm port empty -o out") == Contains("no .java files"));
    CHECK(refusalOf("PATH=" + shellWord(PALMKVM_BINARY_DIR) + " palmkvm port Bad.java -o out") ==
          Contains("needs a JDK"));
    CHECK_FALSE(has("out"));
}

TEST_CASE_FIXTURE(CommandShop,
                  "the commands that port prints build Burrow, which agrees with its original") {
    const std::string burrow = shellWord(PALMKVM_SOURCE_DIR "/docs/burrow");
    user("palmkvm port " + burrow + " -o burrow | grep '^  cmake' | sh -e");
    CHECK(text("burrow/build/burrow.so").find(R"("spaceFires":true)") != std::string::npos);
    const Outcome outcome = attempt(asUser(
        fmt::format("palmkvm compare {0} burrow/build/burrow.so --input {0}/demo.input", burrow)));
    INFO(outcome.output);
    CHECK(outcome.status == 0);
}

TEST_CASE_FIXTURE(CommandShop, "compare names what it did not reach as Java's source does") {
    write("Idle.java", "public class Idle { void move(int dx, String[] why) {}\n"
                       "  public static void main(String[] args) {} }");
    const doctest::String said = user("palmkvm compare Idle.java Idle.java --runs 1").c_str();
    CHECK(said == Contains("  new Idle()\n"));
    CHECK(said == Contains("  Idle.move(int, String[])\n"));
}

} // namespace
} // namespace palmkvm::test
