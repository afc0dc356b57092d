#include "files/files.hpp"
#include "replay/history/recording.hpp"
#include "replay/run/module.hpp"
#include "replay/run/process_runner.hpp"

#include <doctest/doctest.h>

#include <regex>

namespace palmkvm {
namespace {

const std::filesystem::path folder = PALMKVM_BINARY_DIR "/tests/porting";

/// A sample, run for three seconds.
class Sample {
public:
    explicit Sample(const std::string& name, std::string_view input = "")
        : reply_(*ProcessRunner::start(Module::read(folder / ("porting_" + name + ".so")), {})
                      ->run({.input = parseRecording(input, {}).input, .untilTime = 3s})) {
        REQUIRE_FALSE(reply_.failure);
        for (const LogLine& line : reply_.output.log) {
            REQUIRE_MESSAGE(line.kind == LogLine::Kind::printed, line.text);
            printed += line.text;
        }
    }

    Micros timeOfLine(std::size_t index) const { return reply_.output.log.at(index).time; }
    bool black(int x, int y) const { return reply_.state.screen.pixel({x, y}); }
    const RunState& state() const { return reply_.state; }

    std::string printed;

private:
    Reply reply_;
};

bool within(Micros time, Micros from, Micros to) {
    return time >= from && time <= to;
}

TEST_CASE("1: a Spotlet that nobody holds takes events after main has returned") {
    const Sample run("registers", "1000 pen 40 50\n1100 lift");
    CHECK(run.black(41, 51));
    CHECK_FALSE(run.state().ending);
}

TEST_CASE("2: handlers set the fields of a constructor that never returns") {
    const Sample run("loops", "500 press up\n550 release up\n800 press up\n850 release up");
    CHECK(run.black(0, 60));
    CHECK_FALSE(run.black(0, 80));
}

TEST_CASE("3: thirty forgotten threads run on, and then end") {
    const Sample run("threads", "550 pen 1 1\n560 lift\n1000 pen 1 1");
    CHECK(run.printed == "0 gone, 31 threads\n30 gone, 1 threads\n");
}

TEST_CASE("4: each kind of waiting ends when it should") {
    const Sample run("waits", "500 pen 1 1\n600 lift\n900 pen 1 1");
    REQUIRE(run.printed == "polled\nyielded\nspun\ndelayed\n");
    CHECK(within(run.timeOfLine(0), 200ms, 220ms));
    CHECK(within(run.timeOfLine(1), 500ms, 520ms));
    CHECK(within(run.timeOfLine(2), 900ms, 920ms));
    CHECK(within(run.timeOfLine(3) - run.timeOfLine(2), 220ms, 225ms));
}

TEST_CASE("5: a wipe with no sleep takes about half a second") {
    const Sample run("wipes");
    CHECK(run.state().ending == Ending::finished);
    CHECK(within(run.state().now, 400ms, 700ms));
    CHECK(run.state().screen.hash() == Surface().hash());
}

TEST_CASE("6: a key waits for the handler that a Button blocks") {
    const Sample run("blocks", "500 pen 15 15\n520 type a");
    REQUIRE(run.printed == "pressed\nkey 97\n");
    CHECK(within(run.timeOfLine(1), 600ms, 630ms));
}

TEST_CASE("7: a dialog that nobody holds takes the focus and gives it back") {
    const Sample run("dialogs", "100 pen 5 5\n150 lift\n500 pen 120 150\n550 lift\n1000 pen 5 "
                                "5\n1050 lift\n1500 pen 120 150");
    CHECK(run.printed == "back from About\nback from About\n");
}

TEST_CASE("8: exit ends every thread, and is not caught") {
    const Sample run("exits");
    CHECK(run.state().ending == Ending::exited);
    CHECK(within(run.state().now, 300ms, 320ms));
    CHECK(run.printed.empty());
}

TEST_CASE("9: a class is made by name, by the program and by HelpDisplay") {
    CHECK(Sample("names", "100 pen 80 80\n150 lift\n500 pen 65 150\n550 lift\n1000 pen 80 80")
              .printed == "made\nmade\ntapped\n");
}

TEST_CASE("10: static initialisers make Bitmaps and Randoms and measure text") {
    const Sample run("statics");
    CHECK(run.printed == "-1170105035\n");
    constexpr int left = (160 - 45) / 2; // by the Palm's advance widths
    CHECK(run.black(left, 0));
    CHECK_FALSE(run.black(left - 1, 0));
}

TEST_CASE("each trap's sample prints what its comments say") {
    const auto comments = [](const std::string& name) {
        const Bytes bytes = readFile(folder / (name + ".cpp"), SIZE_MAX);
        const std::string source(bytes.begin(), bytes.end());
        const std::regex comment("(?:println|place)\\(.*; // (.*\n)");
        std::string said;
        for (std::sregex_iterator each(source.begin(), source.end(), comment), end; each != end;
             ++each) {
            said += (*each)[1];
        }
        return said;
    };
    for (const std::string name : {"strings", "shifts", "bytes", "fields", "nulls", "arguments"}) {
        REQUIRE_FALSE(comments(name).empty());
        CHECK(Sample(name).printed == comments(name));
    }
    CHECK(Sample("classes").printed == "started\nloading\n8\n");
}

} // namespace
} // namespace palmkvm
