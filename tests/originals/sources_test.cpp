#include "originals/sources.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

using namespace std::string_view_literals;

originals::Source sourceOf(std::string_view text) {
    return {"my game.txt", Bytes(text.begin(), text.end())};
}

TEST_CASE("a source reads the same however it was saved") {
    for (const std::string_view saved :
         {"é\n\nx\n"sv, "\xEF\xBB\xBFé\r\n\r\nx\r\n"sv, "\xE9\r\rx\r"sv, "\xE9\r\n\nx\n\x1A"sv,
          "\xFF\xFE\xE9\0\n\0\n\0x\0\n\0"sv, "\xFE\xFF\0\xE9\0\n\0\n\0x\0\n"sv}) {
        CHECK(sourceOf(saved).text == "é\n\nx\n");
    }
}

TEST_CASE("enum and assert are renamed only where they are names, and never to a name in use") {
    CHECK(sourceOf(R"(enum = enum_ + '"' + assert(enums, "\" enum"); // enum)")
              .withNewKeywordsRenamed() ==
          R"(enum__ = enum_ + '"' + assert_(enums, "\" enum"); // enum)");
}

TEST_CASE("a source is named for its public class, whatever its file is called") {
    const auto pong = sourceOf("/* public class No */ package a . b;\n"
                               "class Ball { public class Nor {} } public final class Pong {}");
    CHECK(pong.looksLikeJava());
    CHECK(pong.packageFolder() + pong.fileName() == "a/b/Pong.java");
    CHECK(sourceOf("class Ball {}").fileName() == "my_game.java");
    CHECK_FALSE(sourceOf("The class {of 2000}").looksLikeJava());
}

} // namespace
} // namespace palmkvm::test
