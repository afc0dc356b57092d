#include "replay/history/recorder.hpp"
#include "support/programs.hpp"
#include "support/seeded.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

using namespace input;

std::string errorIn(std::string_view text) {
    try {
        inputOf(text);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

TEST_CASE("an input file gives its events") {
    const Recording file =
        inputOf("500 press hard4\n900 release hard4\n1200 type é #\n1500 pen 80 -1\n1600 lift\n"
                "1700 beam a b\n");
    CHECK(file.isPlainInput());
    CHECK((file.input == std::vector<InputEvent>{{500ms, Press{Button::hard4}},
                                                 {900ms, Release{Button::hard4}},
                                                 {1200ms, Stroke{0xE9}},
                                                 {1200ms, Stroke{' '}},
                                                 {1200ms, Stroke{'#'}},
                                                 {1500ms, Pen{{80, -1}}},
                                                 {1600ms, Lift{}},
                                                 {1700ms, Beam{{'a', ' ', 'b'}}}}));
}

TEST_CASE("a file as people type and save it means the same as a clean one") {
    CHECK((inputOf("\xEF\xBB\xBF# notes\r\n\r\n  900\tRELEASE  Hard4 # done\r\n500 Press hard4 \r"
                   "950\xC2\xA0type Ab  # name") ==
           inputOf("500 press hard4\n900 release hard4\n950 type Ab\n")));
}

TEST_CASE("a bad line is refused with its number and its cause") {
    CHECK(mentions(errorIn("1 lift\r\n2 press fire\r\n"), "line 2: expected a button (up down"));
    CHECK(mentions(errorIn("-5 lift"), "a time in milliseconds"));
    CHECK(mentions(errorIn("1.5 lift"), "\"1.5\""));
    CHECK(mentions(errorIn("99999999999999999999 lift"), "a whole number from 0 to"));
    CHECK(mentions(errorIn("1 pen 4"), "expected y"));
    CHECK(mentions(errorIn("1 lift off"), "unexpected \"off\""));
    CHECK(mentions(errorIn("1 type 日"), "U+65E5"));
    CHECK(mentions(errorIn("1 type \xE9"), "UTF-8"));
    CHECK(mentions(errorIn("palmkvm recording 3\n"), "newer palmkvm"));
    CHECK(mentions(errorIn("palmkvm recording 1\ngame a\n1 beam /a/file\n"), "line 3"));
}

TEST_CASE("a recording reads back as it was written, and opens wherever it is cut off") {
    Seeded random(3);
    Recording made{.game = "pong",
                   .start = {*profileNamed("visor"),
                             -5ms,
                             {{'a', 0, 2}, {'b'}},
                             KeyRepeat{30ms, 40ms},
                             "a.Pong",
                             {"-x", "", "two words\n# é"}}};
    made.start.profile.costs.word = 9us;
    Recorder recorder(made.game, made);
    recorder.includeDatabases(std::array<std::string, 2>{"a", "b"});
    const std::size_t headerSize = Recorder(recorder).take().size();
    for (int number = 0; number < 150; ++number) {
        const auto code = static_cast<std::uint8_t>(random.bits());
        const std::array<Action, 8> actions{Press{buttons[code % 11].button},
                                            Release{Button::up},
                                            Stroke{code},
                                            Pen{{-code, code}},
                                            Lift{},
                                            Beam{Bytes(code % 3, code)},
                                            PutDatabase{{'a', 0, code}},
                                            RemoveDatabase{"b"}};
        made.input.push_back({number * 50ms + 1ms, actions[random.between(0, 7)]});
        made.end = (number + 1) * 50ms;
        made.marks.push_back({number, FrameHash(random.bits())});
        recorder.add({.number = number, .end = made.end, .hash = made.marks.back().hash});
    }
    recorder.finish(made.end);
    const std::string text = recorder.take();
    CHECK((inputOf(text) == made));
    for (std::size_t size = headerSize; size < headerSize + 600; ++size) {
        const Recording part = inputOf(text.substr(0, size));
        CHECK(std::equal(part.marks.begin(), part.marks.end(), made.marks.begin()));
    }
}

TEST_CASE("a recording holds all that the run was given of a database, once that is used") {
    const Bytes scores{'s', 0, 1}, later{'s', 0, 2}, addresses{'a', 0, 1};
    const Recording history{.start = {.databases = {addresses, scores}},
                            .input = {{1ms, PutDatabase{addresses}}, {1ms, PutDatabase{later}}}};
    Recorder recorder("pong", history);
    recorder.add({.end = 20ms});
    recorder.includeDatabases(std::array<std::string, 1>{"s"});
    const Recording written = inputOf(recorder.take());
    CHECK(written.start.databases == std::vector<Bytes>{scores});
    CHECK((written.input == std::vector<InputEvent>{{1ms, PutDatabase{later}}}));
}

TEST_CASE("a version 1 recording opens whole") {
    const Recording old = inputOf("palmkvm recording 1\ngame warp\ndevice fast 200 2 30 50 5\n"
                                  "clock 7\ndatabase 00ff\n1 stroke 8\n2 beamed 0a\n"
                                  "10 frame 0 00000000000000ab\n10 end\n");
    CHECK((old == Recording{"warp",
                            {*profileNamed("fast"), 7ms, {{0, 255}}},
                            {{1ms, Stroke{8}}, {2ms, Beam{{10}}}},
                            {{0, FrameHash{0xAB}}},
                            10ms}));
}

} // namespace
} // namespace palmkvm::test
