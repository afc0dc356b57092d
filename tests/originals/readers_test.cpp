#include "device/pdb.hpp"
#include "originals/prc.hpp"
#include "support/originals.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <random>

namespace palmkvm::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using originals::Files;
using originals::Original;
using originals::readOriginal;

Bytes bytesIn(std::string_view text) {
    return {text.begin(), text.end()};
}

std::string namesIn(const Files& files) {
    std::string names;
    for (const auto& file : files) {
        names += (names.empty() ? "" : " ") + file.first;
    }
    return names;
}

Original readBytes(const Bytes& file, std::string_view mainClass = {}) {
    return readOriginal("some.file", file, mainClass);
}

std::string refusalOf(const Bytes& file, std::string_view mainClass = {}) try {
    return "accepted " + readBytes(file, mainClass).name;
} catch (const std::runtime_error& error) {
    return error.what();
}

/// Laid out by hand, as the KVM's own packer did it.
Pdb pongPrc() {
    Pdb prc{.name = "Pong 2000!", .attributes = Pdb::resourcesBit, .type = fourCc("appl")};
    const auto add = [&](const char* type, std::uint32_t id, const std::string& data) {
        prc.items.push_back({.data = bytesIn(data), .id = id, .type = fourCc(type)});
    };
    add("code", 1, "\x4E\x75");
    add("tAIB", 1001, "\0\x0F\0\x09\0\2"s + std::string(10 + 18, '\0'));
    add("tAIB", 1000,
        "\0\x20\0\x20\0\4"s + std::string(10, '\0') + '\x80' + std::string(127, '\0'));
    add("tAIN", 1000, "P\xF6ng\x99\0"s);
    add("Rsrc", 7, "/a/level\0one"s);
    add("Clas", 9, "a/Pong\0\0\0\0\1"s + std::string(charsOf(classFile("a/Pong"))));
    add("Main", 1, "a/Pong");
    return prc;
}

struct Disk : Workshop {
    void put(const Files& files) const {
        for (const auto& [name, bytes] : files) {
            fs::create_directories((*this / name).parent_path());
            write(name, bytes);
        }
    }
};

TEST_CASE("a KVM .prc gives its classes, resources, name, title and icon") {
    const Original pong = readBytes(serialisePdb(pongPrc()));
    CHECK(pong.name == "Pong_2000");
    CHECK(pong.title == "Pöng™");
    CHECK(pong.mainClass == "a/Pong");
    CHECK(pong.archive.classes == Files{{"a/Pong", classFile("a/Pong")}});
    CHECK(pong.archive.resources == Files{{"a/level", bytesIn("one")}});
    CHECK(pong.icon.bounds() == originals::iconBounds);
    CHECK(pong.icon.boundsOf(bitmap::Ink::black) == Rect{0, 0, 1, 1});
}

TEST_CASE("a .prc that spells a class's name with dots reads the same when packed again") {
    Pdb prc = pongPrc();
    prc.items[5].data[1] = '.';
    prc.items.pop_back();
    const Original pong = readBytes(serialisePdb(prc));
    CHECK(pong.mainClass == "a/Pong");
    CHECK(readBytes(serialisePrc(pong)).archive.classes == pong.archive.classes);
}

TEST_CASE("a damaged icon does not keep a program from running") {
    Pdb prc = pongPrc();
    prc.items[2].data.resize(20);
    CHECK(readBytes(serialisePdb(prc)).icon.bounds().empty());
}

TEST_CASE("whatever its names and sizes, a program reads back from its one file") {
    std::mt19937 random(13);
    const std::array pieces{"a", "Z", "9", " ", "-", "_", "/", ".", "\n", "é", "€", "日", "\xFF"};
    const auto text = [&] {
        std::string made;
        for (auto length = random() % 80; length > 0; --length) {
            made += pieces[random() % pieces.size()];
        }
        return made;
    };
    for (int i = 0; i < 200; ++i) {
        Original written{.icon = bitmap::Picture(i % 33, i % 33 == 0 ? 0 : 22, bitmap::Ink::black),
                         .mainClass = "p/Game",
                         .archive = {{{"p/Game", classFile("p/Game")}},
                                     {{"big", Bytes(i == 0 ? 100'000 : i, 7)}, {"empty", {}}}}};
        originals::setNames(written, text(), text());
        CAPTURE(written.name);
        CHECK(written.name.find_first_of(" /.\n") == std::string::npos);
        const Bytes file = originals::serialisePrc(written);
        const Original read = readBytes(file);
        CHECK(read.name == written.name);
        CHECK(read.title == written.title);
        CHECK(read.icon == written.icon);
        CHECK(read.archive.resources == written.archive.resources);
        CHECK(originals::serialisePrc(read) == file);
    }
}

TEST_CASE("the main class is the one asked for, else the manifest's, else the only one") {
    Files jar{{"a/One.class", classFile("a/One")}, {"Ball.class", classFile("Ball", false)}};
    CHECK(readBytes(zipOf(jar)).mainClass == "a/One");
    jar["b/Two.class"] = classFile("b/Two");
    CHECK(refusalOf(zipOf(jar)) ==
          "several of its classes have a main method; give --main one of a.One, b.Two");
    for (const char* manifest :
         {"Main-Class: b.Two\n", "\xEF\xBB\xBFmain-class:  b/Two ",
          "A: b\r\nMain-Class: b.T\r\n wo\r\n", "A: b\rMain-Class: b.Two.class\r"}) {
        jar["meta-inf/Manifest.mf"] = bytesIn(manifest);
        CHECK(readBytes(zipOf(jar)).name == "Two");
    }
    for (const char* asked : {"a.One", "a/One", "One"}) {
        CHECK(readBytes(zipOf(jar), asked).name == "One");
    }
    CHECK(refusalOf(zipOf(jar), "Three") ==
          "it has no class Three; give --main one of a.One, b.Two");
    CHECK(refusalOf(zipOf(jar), "Ball").starts_with("its class Ball has no main method"));
    jar["c/One.class"] = classFile("c/One");
    CHECK(refusalOf(zipOf(jar), "One").ends_with("named One; give --main one of a.One, c.One"));
    jar["Heir.class"] = classFile("Heir", false, "c/One");
    CHECK(readBytes(zipOf(jar), "Heir").mainClass == "Heir");
}

TEST_CASE("a zip may hold a program in a folder, with DOS's names, or as a .prc") {
    const Original nested = readBytes(zipOf({{"Pong\\bin\\A\\PONG.CLASS", classFile("a/Pong")},
                                             {"Pong\\bin\\level", {1}},
                                             {"__MACOSX/._level", {2}},
                                             {"../outside", {3}},
                                             {"Pong/Pong.java", bytesIn("not compiled")}}));
    CHECK(namesIn(nested.archive.classes) == "a/Pong");
    CHECK(namesIn(nested.archive.resources) == "level");
    const Bytes prc = serialisePdb(pongPrc());
    CHECK(readBytes(zipOf({{"PONG.PRC", prc}, {"readme.txt", {1}}})).name == "Pong_2000");
    CHECK(refusalOf(zipOf({{"a.prc", prc}, {"b.prc", prc}})).ends_with("inside it: a.prc, b.prc"));
}

TEST_CASE("what is no Spotlet is called what it is") {
    Pdb native = pongPrc();
    native.items.resize(4);
    Pdb data{.name = "Memos", .type = fourCc("DATA")};
    Bytes modern = classFile("A");
    modern[7] = 61;
    const Bytes midlet = bytesIn("MIDlet-1: A, , A\n");
    const std::vector<std::pair<Bytes, std::string>> cases{
        {serialisePdb(native), "it is a native Palm program"},
        {serialisePdb(data), "it is a Palm database"},
        {zipOf({{"META-INF/MANIFEST.MF", midlet}, {"A.class", classFile("A")}}), "it is a MIDlet"},
        {midlet, "it is a MIDlet"},
        {classFile("A", false, "javax/microedition/midlet/MIDlet"), "it is a MIDlet"},
        {bytesIn("import javax.microedition.midlet.*; class A {}"), "it is a MIDlet"},
        {classFile("A", false, "java/applet/Applet"), "it is an applet"},
        {classFile("A", false), "none of its classes has"},
        {zipOf({{"A.class", modern}}), "its class A cannot be read"},
        {zipOf({{"readme.txt", {1}}}), "it holds no class files"},
        {bytesIn("#include <kvm/kvm.hpp>\nclass A {};"), "it is not a module"},
        {{}, "it is empty"}};
    for (const auto& each : cases) {
        CHECK(refusalOf(each.first).substr(0, each.second.size()) == each.second);
    }
}

TEST_CASE("a file that is cut short or changed never passes for the whole") {
    const Bytes jar =
        zipOf({{"Ab.class", classFile("Ab")}, {"level", Bytes(40, 'x')}}, ZIP_CM_STORE);
    for (const Bytes& whole : {jar, originals::serialisePrc(readBytes(jar)), classFile("A")}) {
        for (std::size_t size = 0; size < whole.size(); ++size) {
            // With its main class's name gone altogether, a .prc has lost nothing that it needs.
            const Bytes part(whole.data(), whole.data() + size);
            CHECK((!refusalOf(part).starts_with("accepted") ||
                   readBytes(part).archive.resources == readBytes(whole).archive.resources));
        }
    }
    Bytes changed = jar;
    changed[charsOf(jar).find("xxx")] = 'y';
    CHECK(refusalOf(changed).ends_with("(CRC error)"));
}

TEST_CASE("a scrambled file is refused, or reads the same from the one file made of it") {
    std::mt19937 random(2000);
    int accepted = 0;
    for (const Bytes& whole : {serialisePdb(pongPrc()), zipOf({{"x/a/B.class", classFile("a/B")},
                                                               {"x/level", Bytes(99)}})}) {
        for (int i = 0; i < 3000; ++i) {
            Bytes file = whole;
            for (int change = 0; change <= i % 3; ++change) {
                file[random() % file.size()] = static_cast<std::uint8_t>(i % 2 * random());
            }
            if (refusalOf(file).starts_with("accepted")) {
                ++accepted;
                const Bytes packed = originals::serialisePrc(readBytes(file));
                REQUIRE(originals::serialisePrc(readBytes(packed)) == packed);
            }
        }
    }
    CHECK(accepted > 1000);
}

TEST_CASE_FIXTURE(Disk, "a program past a limit is refused") {
    CHECK(refusalOf(zipOf({{"zeros", Bytes(originals::unpackedSizeLimit)}})) ==
          "its files come to more than the limit of 15 MB");
    Original many{.name = "Many", .mainClass = "0"};
    for (std::size_t i = 0; i <= vm::Archive::classLimit; ++i) {
        many.archive.classes[std::to_string(i)];
    }
    CHECK(refusalOf(originals::serialisePrc(many)) == "it has more than the limit of 4096 classes");

    put({{"A.class", classFile("A")}, {"film", {}}});
    fs::resize_file(*this / "film", 1 << 30);
    CHECK_THROWS_WITH(readOriginal(*this / ""), "its files come to more than the limit of 15 MB");
    CHECK_THROWS_WITH(readOriginal(*this / "film"), doctest::Contains("larger than the limit"));
    CHECK(readOriginal(*this / "A.class").name == "A");
}

TEST_CASE_FIXTURE(Disk, "a folder gives all but its hidden files and its links to elsewhere") {
    put({{"game/classes/a/Main.class", classFile("a/Main")},
         {"game/classes/a/level", {1}},
         {"game/.git/config", {2}},
         {"diary", {3}}});
    fs::create_symlink("../../diary", *this / "game/classes/diary");
    fs::create_symlink("a/level", *this / "game/classes/first");
    fs::create_directory_symlink("..", *this / "game/classes/ring");
    const Original game = readOriginal(*this / "game/");
    CHECK(game.name == "game");
    CHECK(namesIn(game.archive.resources) == "a/level first");
    CHECK(game.files.size() == 3);
}

TEST_CASE_FIXTURE(Disk, "one class file brings the classes that it needs, and nothing else") {
    put({{"a/b/Pong.bin", classFile("a/b/Pong", true, "a/b/Game")},
         {"a/b/GAME.CLASS", classFile("a/b/Game", false, "c/Base")},
         {"a/b/Other.class", classFile("a/b/Other")},
         {"c/Base.class", classFile("c/Base", false)},
         {"a/b/letter.txt", {1}}});
    const Original pong = readOriginal(*this / "a/b/Pong.bin");
    CHECK(namesIn(pong.archive.classes) == "a/b/Game a/b/Pong c/Base");
    CHECK(pong.archive.resources.empty());
    CHECK(pong.files ==
          std::vector{*this / "a/b/Pong.bin", *this / "a/b/GAME.CLASS", *this / "c/Base.class"});
    CHECK(readOriginal(*this / "a/b/Pong.bin", "Other").mainClass == "a/b/Other");
}

} // namespace
} // namespace palmkvm::test
