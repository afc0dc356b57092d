#include "debugger/describe.hpp"
#include "debugger/selection.hpp"
#include "support/programs.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

struct Debugging {
    explicit Debugging(std::string_view input,
                       const std::filesystem::path& path = programPath("sampler"))
        : session(Module::read(path), {.history = inputOf(input)}) {
        session.setInspecting(true);
    }

    const Inspection& inspection() const {
        REQUIRE(session.timeline().inspection() != nullptr);
        return *session.timeline().inspection();
    }
    std::vector<PixelTouch> historyOf(Point pixel) {
        selection.selectPixel(WindowId::screen, pixel);
        selection.findHistory(session);
        return selection.pixelHistory().value();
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
}

TEST_CASE("a pixel's history goes back through any number of frames") {
    Debugging debugging("500 type c\n400000 type c\n2000000 type c\n");
    debugging.session.seek(50'000);
    const auto history = debugging.historyOf({102, 102});
    REQUIRE(history.size() == 3);
    CHECK(history[0].frame == 10);
    CHECK(describeBriefly(history[1].call) == "drawRectangle INVERT");
    CHECK(history[1].before);
    CHECK_FALSE(history[1].after);
    CHECK(debugging.historyOf({50, 50}).empty());

    debugging.session.seek(history[1].frame);
    debugging.selection.selectTouch(debugging.session, history[1]);
    CHECK(debugging.inspection().calls.at(debugging.selection.call().value()).time ==
          history[1].call.time);
}

TEST_CASE("a pixel's history stops at the call that set it, and leaves out a shape that missed") {
    Debugging debugging("");
    debugging.session.seek(5);
    const Point corner = debugging.inspection().calls[1].area.origin();
    const auto history = debugging.historyOf(corner);
    REQUIRE(history.size() == 1);
    CHECK(history[0].index == 0);
    CHECK(debugging.historyOf(corner + Point{1, 1}).at(0).index == 1);
}

TEST_CASE("each kind of breakpoint stops play at the end of its frame") {
    Debugging debugging("500 type c\n1000 type b\n1500 type l\n2500 type x\n");
    CHECK(debugging.playTo({.frame = 4}) == "Reached frame 4");
    CHECK(debugging.playTo({.change = Rect::sized(104, 104, 9, 9)}) ==
          "Frame 10 changed the pixel at 104, 104");
    CHECK(debugging.playTo({.write = BitmapId{1}}) == "Frame 20 wrote word 8 of Bitmap 1");
    const BitmapState& bitmap = debugging.inspection().bitmaps.at(0);
    CHECK(bitmap.written == std::vector{8});
    CHECK((pixelsOfWord(bitmap, 8) == Rect{0, 0, 16, 1}));
    CHECK(mentions(debugging.playTo({.busyOver = Frame::budget}), "took an estimated"));
    CHECK(mentions(debugging.playTo({.uncaught = true}), "Uncaught exception"));
    CHECK(mentions(debugging.session.timeline().log().back().text, "asked to"));
}

TEST_CASE("the manual's walk finds the smear") {
    Debugging debugging("", PALMKVM_BINARY_DIR "/smear.so");
    debugging.session.seek(30);
    const auto history = debugging.historyOf({151, 82});
    REQUIRE(history.size() == 1);
    CHECK(history[0].frame == 16);
    CHECK(history[0].call.area.height() == 14);
    debugging.session.seek(17);
    CHECK(destinationOf(debugging.inspection().calls[0]).area.height() == 12);
}

} // namespace
} // namespace palmkvm::test
