#include "bitmap/picture_file.hpp"
#include "builder/manifest.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>

namespace palmkvm::builder {
namespace {

using doctest::Contains;

doctest::String manifest(const std::string& arguments) {
    return manifestOf(Order("name pong\n" + arguments + '\n')).c_str();
}

TEST_CASE("a manifest has defaults for all but the name") {
    CHECK(manifest("") == Contains(R"("icon":[],"keys":[],"name":"pong","repeat":[250,50],)"
                                   R"("spaceFires":false,"title":"pong"})"));
}

TEST_CASE("keys are spelt as SDL spells them, however they were typed") {
    CHECK(manifest("key left shift = HARD1 : Bomb: a=b ") ==
          Contains(R"({"button":"hard1","key":"Left Shift","label":"Bomb: a=b"})"));
    CHECK(manifest("key Pad:DPLeft=hard2") == Contains(R"("key":"pad:dpleft")"));
    CHECK(manifest("key ==up\nkey Keypad ==down") ==
          Contains(R"("key":"=","label":""},{"button":"down","key":"Keypad =")"));
}

TEST_CASE("an icon is a Bitmap's words, unsigned, and has a limit") {
    const test::Workshop shop;
    savePicture(shop / "small.png", bitmap::Picture(2, 1, bitmap::Ink::black));
    savePicture(shop / "large.png", bitmap::Picture(32, 23));
    CHECK(manifest("icon " + (shop / "small.png").string()) == Contains("[2,1,2,0,0,0,0,0,49152]"));
    CHECK_THROWS_WITH(manifest("icon " + (shop / "large.png").string()), Contains("at most 32x22"));
}

TEST_CASE("an argument that the window could not use stops the build, and is named") {
    CHECK_THROWS_WITH(manifest("key Space"), Contains("KEYS Space: write KEY=BUTTON"));
    CHECK_THROWS_WITH(manifest("key Spcae=hard4"), Contains("no key \"Spcae\""));
    CHECK_THROWS_WITH(manifest("key pad:z=hard4"), Contains("no such pad button"));
    CHECK_THROWS_WITH(manifest("key Space=fire"),
                      Contains("\"fire\" is none of the buttons: up down"));
    CHECK_THROWS_WITH(manifest("key Escape=menu"), Contains("launcher"));
    CHECK_THROWS_WITH(manifest("key z=up\nkey Z=down"), Contains("bound already"));
    CHECK_THROWS_WITH(manifest("repeat 250"), Contains("a delay and a period"));
    CHECK_THROWS_WITH(manifest("repeat 250 0"), Contains("a delay and a period"));
    CHECK_THROWS_WITH(manifest("title Caf\xE9"), Contains("UTF-8"));
    CHECK_THROWS_WITH(manifest("title Two\nlines here"), Contains("line break"));
}

} // namespace
} // namespace palmkvm::builder
