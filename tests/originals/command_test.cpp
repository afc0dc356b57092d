#include "originals/original.hpp"
#include "originals/process.hpp"
#include "support/originals.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace palmkvm::test {
namespace {

namespace fs = std::filesystem;
using doctest::Contains;

/// Latin-1 with CR line ends, and names that have since become keywords.
constexpr std::string_view helloSource =
    "package demo;\r"
    "import demo.util.*;\r"
    "public class Hello {\r"
    "    public static void main(String[] args) throws Exception {\r"
    "        com.sun.kjava.Graphics.drawLine(1, 2, 3, 4, 1);\r"
    "        int enum = Class.forName(\"demo.Level\" + 1).getResourceAsStream(\"n.txt\").read();\r"
    "        System.out.println(\"caf\xE9 \" + Tools.assert(enum) + \" \" + args.length);\r"
    "        new com.sun.kjava.Spotlet() {}.register(1);\r"
    "    }\r"
    "}\r";

/// A user with a home of their own, and a PATH that has no Java unless it is asked for.
struct User : Workshop {
    Outcome palmkvm(const std::string& arguments, const std::string& path = "/nowhere") const {
        return attempt(
            fmt::format("XDG_DATA_HOME=$PWD/.data XDG_CACHE_HOME=$PWD/.cache PATH={} {} {}", path,
                        shellWord(PALMKVM_BINARY_DIR "/palmkvm"), arguments));
    }
    Outcome withJava(const std::string& arguments) const { return palmkvm(arguments, "$PATH"); }

    void writeHello() const {
        fs::create_directories(*this / "src/demo/util");
        write("src/demo/Hello.java", helloSource);
        write("src/demo/Level1.java", "package demo; class Level1 {}");
        write("src/demo/util/Tools.java", "\xEF\xBB\xBFpackage demo.util;\r\npublic class Tools {"
                                          "public static int assert(int n) { return n; } }");
        write("src/demo/n.txt", "A");
    }
};

void expectOutcome(const Workshop::Outcome& outcome, int status, const std::string& part) {
    CAPTURE(outcome.output);
    CHECK(outcome.output.c_str() == Contains(part.c_str()));
    CHECK(outcome.status == status);
}

TEST_CASE_FIXTURE(User, "a program runs from each of its forms, and as classes needs no Java") {
    writeHello();
    expectOutcome(palmkvm("run src --headless"), 2, "apt install ecj");
    expectOutcome(withJava("run src --headless --frames 9 -- a b"), 0, "café 65 2\n");
    expectOutcome(withJava("pack src -o Hello.prc"), 0, "wrote Hello.prc");

    originals::Files files{{"demo/n.txt", {'A'}}};
    for (auto& [name, contents] : originals::readArchive(*this / "Hello.prc").classes) {
        files[name + ".class"] = contents;
    }
    write("hello.ZIP", zipOf(files));
    fs::create_directories(*this / "classes/demo/util");
    for (const auto& [name, contents] : files) {
        write("classes/" + name, contents);
    }
    fs::copy(*this / "Hello.prc", *this / "prc.jar");
    for (const char* form : {"Hello.prc", "prc.jar", "hello.ZIP", "classes", "classes/demo",
                             "classes/demo/Hello.class"}) {
        CAPTURE(form);
        expectOutcome(palmkvm(fmt::format("run {} --headless --frames 9 --trace .t", form)), 0,
                      "café 65 0\n");
        CHECK(text(".t").c_str() == Contains("\"Hello.java:5\""));
    }
    expectOutcome(palmkvm("check hello.ZIP --runs 1 --seconds 1"), 0, "Hello passes.");

    write("classes/demo/Extra.java", "package demo; class Extra {}");
    expectOutcome(palmkvm("run classes --headless"), 0, "its sources look newer; install ecj");
}

TEST_CASE_FIXTURE(User,
                  "javac does where ecj is missing, and unchanged sources are compiled once") {
    writeHello();
    write("src/demo/Unfinished.java", "class Unfinished {");
    fs::create_directory(*this / "bin");
    const fs::path javac = write(
        "bin/javac", fmt::format("#!/bin/sh\necho >>calls\nexec {} \"$@\"\n",
                                 shellWord(originals::findCommand("javac").value().native())));
    fs::permissions(javac, fs::perms::owner_all);
    const auto runHello = [&] {
        return palmkvm("run src/demo/Hello.java --headless --frames 9", "bin");
    };
    expectOutcome(runHello(), 0, "café 65 0\n");
    write("src/demo/n.txt", "B");
    expectOutcome(runHello(), 0, "café 66 0\n");
    CHECK(text("calls") == "\n");

    write("src/demo/Level1.java", "package demo;\nclass Level1 { int i = missing; }");
    expectOutcome(runHello(), 2, "\nsrc/demo/Level1.java:2: error: cannot find symbol");
}

TEST_CASE_FIXTURE(User, "a Java program is installed under a name of its own") {
    write("game.jar", zipOf({{"WARP.class", classFile("WARP")}, {"B.class", classFile("B")}}));
    expectOutcome(palmkvm("install game.jar"), 2, "cannot run game.jar: several of its classes");
    expectOutcome(palmkvm("install game.jar --main WARP"), 0, "Installed WARP-java.");
    expectOutcome(palmkvm("list"), 0, "WARP-java   WARP\n");
    expectOutcome(palmkvm("install .data/palmkvm/library/WARP-java.prc"), 0,
                  "Installed WARP-java.\n");
    expectOutcome(palmkvm("run warp --main B --headless"), 2, "--main is for Java programs");
}

TEST_CASE_FIXTURE(User, "pack replaces only what it wrote itself") {
    write("A.class", classFile("A"));
    write("old.prc", "someone's only copy");
    expectOutcome(palmkvm("pack A.class -o old.prc"), 2, "old.prc");
    expectOutcome(palmkvm("pack A.class -o A.class --force"), 2, "A.class");
    CHECK(text("old.prc") == "someone's only copy");
    expectOutcome(palmkvm("pack . -o new.prc"), 0, "wrote");
    const Bytes first = bytes("new.prc");
    expectOutcome(palmkvm("pack . -o new.prc"), 0, "wrote");
    CHECK(bytes("new.prc") == first);
    expectOutcome(palmkvm("pack A.class -o new.prc --title 'Ace of Clubs'"), 0, "wrote");
    CHECK(originals::readOriginal(*this / "new.prc").name == "Ace_of_Clubs");
}

TEST_CASE_FIXTURE(User, "Burrow is packed, installed and played, and keeps its best score") {
    const std::string burrow = shellWord(PALMKVM_SOURCE_DIR "/docs/burrow");
    expectOutcome(withJava(fmt::format("pack {0} --icon {0}/icon.xpm -o b.prc", burrow)), 0,
                  "wrote");
    CHECK(originals::readOriginal(*this / "b.prc").icon.has(bitmap::Ink::black));
    expectOutcome(palmkvm("install b.prc"), 0, "Installed Burrow.");

    const std::string play = "run burrow --headless --data-dir saves --trace t ";
    expectOutcome(palmkvm(play + "--input " + burrow + "/demo.input"), 0, "");
    const std::string trace = text("t");
    std::size_t at = 0;
    for (const std::string shown : {"Best score 0", "Garden 1", "Score 20", "Score 120",
                                    "Bonus 150", "Garden 2", "Game over", "The best score yet!"}) {
        at = trace.find('"' + shown + '"', at);
        REQUIRE_MESSAGE(at != std::string::npos, shown);
    }
    expectOutcome(palmkvm(play + "--frames 30"), 0, "");
    CHECK(text("t").c_str() == Contains("\"Best score 330\""));
    expectOutcome(palmkvm("check burrow --runs 2 --seconds 60"), 0, "Burrow passes.");
}

} // namespace
} // namespace palmkvm::test
