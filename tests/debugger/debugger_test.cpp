#include "debugger/call_tree.hpp"
#include "debugger/describe.hpp"
#include "debugger/selection.hpp"
#include "debugger/source_files.hpp"
#include "loader/java_program.hpp"
#include "replay/history/search.hpp"
#include "replay/inspection/pixel_probe.hpp"
#include "support/programs.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

struct Debugging {
    explicit Debugging(std::string_view input, const ProgramPtr& program = testProgram("sampler"))
        : session(program, {.history = inputOf(input)}) {
        session.setInspecting(true);
    }

    const Inspection& inspection() const {
        REQUIRE(session.timeline().inspection() != nullptr);
        return *session.timeline().inspection();
    }
    std::vector<PixelTouch> historyOf(Point pixel) {
        selection.follow(session);
        selection.selectPixel(WindowId::screen, pixel);
        selection.answer(session);
        return selection.trace().at(0).touches;
    }
    const Snapshot& snapshot() {
        selection.answer(session);
        return selection.snapshot().value();
    }
    /// Opens all that leads to it.
    VariableRow variable(const std::vector<std::string>& names, bool isStatic = false) {
        for (auto end = names.begin(); end != names.end(); ++end) {
            (isStatic ? selection.query.openStatics : selection.query.openLocals)
                .emplace(names.begin(), end);
        }
        for (const VariableRow& row : isStatic ? snapshot().statics : snapshot().locals) {
            if (row.path.names == names) {
                return row;
            }
        }
        throw std::runtime_error("there is no variable " + names.back());
    }
    std::string valueOf(const std::vector<std::string>& names) {
        return variable(names).variable.value;
    }
    std::string sourceLine() {
        const StackLevel level = snapshot().stack.at(snapshot().level);
        return SourceFiles().linesOf(session.timeline().program(), level.file).at(level.line - 1);
    }
    int numberOfLine(const std::string& file, std::string_view text) const {
        const std::vector<std::string> lines =
            SourceFiles().linesOf(session.timeline().program(), file);
        const auto found = std::find_if(lines.begin(), lines.end(), [&](const std::string& line) {
            return mentions(line, text);
        });
        return static_cast<int>(found - lines.begin()) + 1;
    }
    /// Clicks pixels until one leads to a write.
    const PixelTouch& findWrite() {
        for (int y = 30; y < screenSize; y += 17) {
            historyOf({70, y});
            if (selection.query.moment.isWrite()) {
                return *selection.trace().back().decider();
            }
        }
        throw std::runtime_error("no pixel leads to a write");
    }
    std::string playTo(const Breakpoints& breakpoints) {
        session.setBreakpoints(breakpoints);
        return playFor(session, 3s).value_or("");
    }

    Session session;
    Selection selection;
};

TEST_CASE("a frame's calls have their arguments, thread and line, and each its own screen") {
    Debugging debugging("");
    debugging.session.seek(5);
    debugging.selection.follow(debugging.session);
    const Inspection& frame = debugging.inspection();
    REQUIRE(frame.calls.size() == 6);
    CHECK(describeArguments(frame.calls[2]) ==
          "x=0, y=5, width=160, height=4, mode=ERASE, cornerDiam=0");
    CHECK(frame.calls[2].at.starts_with("sampler.cpp:"));
    CHECK(frame.calls[2].thread != frame.calls[1].thread);
    CHECK(frame.threads.size() == 4);
    CHECK(describe(frame.threads.back()).starts_with("sleeping until"));

    const Point ball = frame.calls[1].area.origin() + Point{1, 1};
    debugging.selection.moveCall(frame, 1);
    CHECK_FALSE(debugging.selection.window(frame, WindowId::screen).pixel(ball));
    debugging.selection.moveCall(frame, 1);
    CHECK(debugging.selection.window(frame, WindowId::screen).pixel(ball));
}

TEST_CASE("the lines' costs add up to the frame's work") {
    Debugging debugging("1010 type b\n");
    debugging.session.seek(21);
    Micros total{};
    for (const LineCost& line : debugging.inspection().lines) {
        total += line.total();
    }
    CHECK(total == debugging.session.frame()->busy());
    CHECK(callTreeOf(debugging.inspection()).cost.total() == total);
}

TEST_CASE("a pixel's history goes back through any number of frames") {
    Debugging debugging("500 type c\n400000 type c\n2000000 type c\n");
    debugging.session.seek(50'000);
    const auto history = debugging.historyOf({102, 102});
    REQUIRE(history.size() == 3);
    CHECK(history[0].moment.frame == 10);
    CHECK(describeBriefly(history[1].call) == "drawRectangle INVERT");
    CHECK(history[1].before == true);
    CHECK_FALSE(history[1].after);
    CHECK(debugging.historyOf({50, 50}).empty());

    debugging.session.seek(history[1].moment.frame);
    debugging.selection.selectMoment(debugging.session, history[1].moment);
    CHECK(debugging.inspection().calls.at(debugging.selection.call().value()).time ==
          history[1].call.time);
}

TEST_CASE("a pixel's history stops at the call that set it, and leaves out a shape that missed") {
    Debugging debugging("");
    debugging.session.seek(5);
    const Point corner = debugging.inspection().calls[1].area.origin();
    const auto history = debugging.historyOf(corner);
    REQUIRE(history.size() == 1);
    CHECK(history[0].moment.calls == 1);
    CHECK(debugging.historyOf(corner + Point{1, 1}).at(0).moment.calls == 2);
}

TEST_CASE("each kind of breakpoint stops play at the end of its frame") {
    Debugging debugging("500 type c\n1000 type b\n1500 type l\n2500 type x\n");
    CHECK(debugging.playTo({.frame = 4}) == "Reached frame 4");
    CHECK(debugging.playTo({.change = Rect::sized(104, 104, 9, 9)}) ==
          "Frame 10 changed the pixel at 104, 104");
    CHECK(debugging.playTo({.write = BitmapId{1}}) ==
          "Frame 20 wrote word 8 of Bitmap 1 at sampler.cpp:" +
              std::to_string(debugging.numberOfLine(
                  PALMKVM_SOURCE_DIR "/tests/programs/sampler.cpp", "++words[8]")));
    const BitmapState& bitmap = debugging.inspection().bitmaps.at(0);
    CHECK(bitmap.written == std::vector{8});
    CHECK((pixelsOfWord(BitmapHeader(bitmap.words), 8) == Rect{0, 0, 16, 1}));
    CHECK(mentions(debugging.playTo({.busyOver = Frame::budget}), "took an estimated"));
    CHECK(mentions(debugging.playTo({.uncaught = true}), "Uncaught exception"));
    CHECK(mentions(debugging.session.timeline().log().back().text, "asked to"));
}

TEST_CASE("the manual's walk finds the smear") {
    Debugging debugging("", Module::read(PALMKVM_BINARY_DIR "/smear.so"));
    debugging.session.seek(30);
    const auto history = debugging.historyOf({151, 82});
    REQUIRE(history.size() == 1);
    CHECK(history[0].moment.frame == 16);
    CHECK(history[0].call.area.height() == 14);
    CHECK(debugging.snapshot().stack.at(0).function == "Ball::draw");
    CHECK(debugging.snapshot().stack.at(1).function == "kvm_main");
    debugging.selection.query.level = 1;
    CHECK(mentions(debugging.sourceLine(), "ball->draw()"));
    CHECK(debugging.valueOf({"ball", "squashed_"}) == "true");
    debugging.session.seek(17);
    CHECK(destinationOf(debugging.inspection().calls[0]).area.height() == 12);
}

TEST_CASE("a module's variables are read at a call, and on any thread at a frame's end") {
    Debugging debugging("", testProgram("variables"));
    debugging.session.seek(7);
    debugging.selection.follow(debugging.session);
    for (const std::optional<int> call : {std::optional(0), std::optional<int>()}) {
        debugging.selection.selectCall(call);
        debugging.selection.query.level = call ? 1 : 0;
        CHECK(debugging.snapshot().stack.at(debugging.snapshot().level).function == "Stage::play");
        CHECK(debugging.valueOf({"this", "frames_"}) == "7");
    }
    CHECK(debugging.valueOf({"this", "name_"}) == "\"caf\u00e9\"");
    CHECK(debugging.valueOf({"this", "note_"}) == "\"plain\"");
    CHECK(debugging.valueOf({"this", "mood_"}) == "cross");
    CHECK(debugging.valueOf({"this", "narrow_"}) == "-3");
    CHECK(debugging.valueOf({"this", "grid_", "[1]", "[2]"}) == "6");
    CHECK(debugging.valueOf({"this", "words_", "[1]"}) == "-2");
    CHECK(debugging.valueOf({"this", "spots_", "[1]"}) == "{x=3, y=4}");
    CHECK(debugging.valueOf({"this", "maybe_"}) == "9");
    CHECK(debugging.valueOf({"this", "none_"}) == "null");
    CHECK(debugging.valueOf({"this", "wild_", "x"}) == "(unreadable)");
    CHECK(debugging.valueOf({"this", "actor_", "lives"}) == "3");
    CHECK(debugging.variable({"variables.cpp", "level"}, true).variable.number == 1);
}

TEST_CASE("calls from one line are told apart by their callers, and so are their watches") {
    Debugging debugging("", testProgram("variables"));
    debugging.session.seek(7);
    const CallTree tree = callTreeOf(debugging.inspection());
    CHECK(tree.callees.at(0).callees.at(0).callees.at(0).drawingCalls == std::vector{0, 1});
    debugging.selection.follow(debugging.session);
    for (const int call : {0, 1}) {
        debugging.selection.selectCall(call);
        debugging.selection.toggleWatch(debugging.variable({"spot", "x"}).path);
    }
    debugging.selection.answer(debugging.session);
    const std::vector<WatchPlot>& plots = debugging.selection.watches();
    REQUIRE(plots.size() == 2);
    CHECK(plots[0].samples.at(5).variable.number == 5);
    CHECK(plots[1].samples.at(5).variable.number == 3);
}

TEST_CASE("a call is listed under the caller that tells it from others, past a shared helper") {
    Inspection frame;
    for (const char* caller : {"drawHero", "drawCoin"}) {
        frame.stacks.emplace_back().levels = {{"copy"}, {"drawSprite"}, {caller}, {"paint"}};
    }
    CHECK(tellingCaller(callTreeOf(frame), frame.stacks[1].levels) == "drawCoin");
}

TEST_CASE("a search goes back to a variable's last change, and to a breakpoint") {
    Debugging debugging("", testProgram("variables"));
    debugging.session.seek(3000);
    const Timeline& timeline = debugging.session.timeline();
    const Watch level{.path = {.names = {"variables.cpp", "level"}}};
    CHECK(lastChange(timeline, level, 3000).value().moment.frame == 1000);
    CHECK(lastChange(timeline, level, 1000).value().variable.value == "1");
    CHECK_FALSE(lastChange(timeline, level, 5));

    const std::string file = debugging.snapshot().stack.at(0).file;
    const Breakpoints onLine{.lines = {{file, debugging.numberOfLine(file, "drawString")}}};
    CHECK(lastHit(timeline, onLine, 3000).value().frame == 1000);
    CHECK(
        mentions(lastHit(timeline, onLine, 1000).value().reason, "Frame 5 reached variables.cpp:"));
    CHECK_FALSE(lastHit(timeline, onLine, 5));
    CHECK(debugging.session.frameNumber() == 3000);
}

TEST_CASE("a watch sees a change of an element, and of the register that leads to a field") {
    Debugging elements("", testProgram("variables"));
    elements.session.seek(50);
    const auto lastChangeOf = [](Debugging& debugging, const std::vector<std::string>& names) {
        const Watch watch = debugging.selection.watchOf(debugging.variable(names).path);
        return lastChange(debugging.session.timeline(), watch, debugging.session.frameNumber());
    };
    CHECK(lastChangeOf(elements, {"this", "spots_", "[0]", "x"}).value().variable.number == 49);
    CHECK_FALSE(lastChangeOf(elements, {"this", "spots_", "[1]", "x"}));

    // Neither the stack nor either Tally ever changes: only which one the argument points to.
    Debugging pointer("", testProgram("copier"));
    pointer.session.seek(900);
    CHECK(lastChangeOf(pointer, {"tally", "count"}).value().moment.frame == 700);
    pointer.selection.selectCall(1);
    CHECK(lastChangeOf(pointer, {"tally", "count"}).value().moment.frame == 700);
}

TEST_CASE("a pixel is followed through each arraycopy to the line that wrote its word") {
    Debugging debugging("", testProgram("copier"));
    debugging.session.seek(9);
    const std::vector<PixelHop>& trace = debugging.selection.trace();

    debugging.historyOf({6, 1});
    REQUIRE(trace.size() == 4);
    CHECK(describe(trace[1].pixel) == "Bitmap #1 at 6, 1: word 9");
    CHECK(describe(trace[2].pixel) == "An array's word 1, bit 9");
    CHECK(describe(trace[3].pixel) == "An array's word 2, bit 9");
    CHECK(trace[3].touches.at(0).after);
    CHECK(debugging.selection.query.moment.frame == 2);
    CHECK(mentions(debugging.sourceLine(), "the origin"));

    // A word that was never written leaves the copy in view.
    debugging.historyOf({6, 0});
    REQUIRE(trace.size() == 3);
    CHECK(trace[2].touches.empty());
    CHECK(mentions(debugging.sourceLine(), "arraycopy(spare, 0, words"));

    debugging.historyOf({7, 2});
    CHECK(mentions(debugging.sourceLine(), "before there is a Bitmap"));
}

TEST_CASE("a pixel is followed across the screen, however long ago it scrolled") {
    Debugging debugging("", testProgram("copier"));
    debugging.session.seek(30'000);
    const auto trace =
        tracePixel(debugging.session.timeline(), {.at = {9, 100}, .moment = {20'149}});
    REQUIRE(trace.size() == 151);
    debugging.selection.selectMoment(debugging.session, trace.back().touches.at(0).moment);
    CHECK(mentions(debugging.sourceLine(), "the dot"));

    // What the search has left behind is as good a place to play on from as any.
    debugging.session.seek(20'149);
    CHECK(debugging.session.state().frameScreen.pixel({9, 100}));
    CHECK(debugging.session.frameCount() == 30'001);
}

TEST_CASE("in Java, the earth is followed through three copies to its random word") {
    Debugging debugging("", JavaProgram::read(PALMKVM_SOURCE_DIR "/docs/burrow", ""));
    debugging.session.seek(60);
    debugging.historyOf({2, 156});
    CHECK(debugging.selection.trace().size() == 5);
    CHECK(mentions(debugging.sourceLine(), "words[ground + i] = (short) (a |"));
    CHECK(debugging.variable({"i"}).variable.number.value() % 10 == 0);

    const Timeline& timeline = debugging.session.timeline();
    debugging.selection.selectCall(std::nullopt);
    const auto frame = debugging.variable({"this", "scene", "frame"});
    CHECK(lastChange(timeline, debugging.selection.watchOf(frame.path), 60).value().moment.frame ==
          59);
    const auto word = debugging.variable({"this", "soil", "words", "[0]"});
    CHECK(samplesOf(timeline, debugging.selection.watchOf(word.path), 50, 60)
              .value()
              .at(9)
              .variable.number == 160);
}

TEST_CASE("play follows the run until a control is touched, and the old branch can be had back") {
    const Workshop workshop;
    const StateFolder folder(workshop / "state");
    Session session(testProgram("sampler"), {.stateFolder = folder});
    session.setInspecting(true);
    playFor(session, 1s);
    type(session, 'c');
    playFor(session, 1s);
    const Frame last = *session.frame();
    const std::filesystem::path file = session.recordingFile().value();

    session.seek(5);
    CHECK(mentions(playFor(session, 5s).value_or(""), "as far as"));
    CHECK(session.frame()->number == last.number);
    CHECK(session.frame()->hash == last.hash);
    CHECK(session.branches().empty());

    session.seek(5);
    type(session, 'b');
    playFor(session, 200ms);
    REQUIRE(session.branches().size() == 1);
    CHECK(session.frameCount() < last.number);
    CHECK(loadRecording(file).markedFrames() == last.number + 1);
    CHECK(session.recordingFile() != file);

    session.returnTo(0);
    CHECK(session.frameNumber() == 5);
    CHECK(session.branches().size() == 1);
    playFor(session, 5s);
    CHECK(session.frame()->hash == last.hash);
}

TEST_CASE("a background pixel leads to the line that wrote its word, with callers and values") {
    ProgramPtr game;
    SUBCASE("in Warp") {
        game = shippedGame("warp");
    }
    SUBCASE("in Java") {
        game = JavaProgram::read(PALMKVM_SOURCE_DIR "/docs/burrow", "");
    }
    Debugging debugging(
        "1000 press hard4\n1100 release hard4\n2000 press hard4\n2100 release hard4\n", game);
    debugging.session.seek(120);
    const PixelTouch write = debugging.findWrite();
    CHECK(debugging.selection.trace().back().pixel.bitmap == write.call.bitmap);
    const Snapshot snapshot = debugging.snapshot();
    REQUIRE(snapshot.stack.size() > 2);
    CHECK(placeOf(snapshot.stack[0]) == write.call.at);
    CHECK(debugging.sourceLine().find_first_of("=(") != std::string::npos);
    // An optimiser may have left nothing of the innermost function's variables.
    int numbers = 0;
    for (int level = 0; level < std::ssize(snapshot.stack); ++level) {
        debugging.selection.query.level = level;
        for (const VariableRow& row : debugging.snapshot().locals) {
            numbers += row.variable.number ? 1 : 0;
        }
    }
    CHECK(numbers > 0);

    // A breakpoint on that line leads back to it, though it draws nothing.
    const StackLevel& line = snapshot.stack[0];
    debugging.session.setBreakpoints({.lines = {{line.file, line.line}}});
    const BreakpointHit hit =
        lastHit(debugging.session.timeline(), debugging.session.breakpoints(), 120).value();
    debugging.session.seek(hit.frame);
    debugging.selection.selectHit(debugging.session);
    CHECK(debugging.snapshot().stack.at(debugging.snapshot().level) == line);
}

} // namespace
} // namespace palmkvm::test
