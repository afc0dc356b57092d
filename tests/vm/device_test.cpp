// A Java program on the device: its time, its events, and what a debugger can see of it.

#include "support/java.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

const vm::Archive& timed() {
    static const vm::Archive archive =
        compileJava(javaSourcesIn(PALMKVM_SOURCE_DIR "/tests/vm/device"));
    return archive;
}

Start withFreeComputation() {
    Start start;
    start.profile.costs.bytecode = start.profile.costs.array = start.profile.costs.call = 0us;
    return start;
}

Micros timeToRun(const std::vector<std::string>& arguments, const Start& start = {}) {
    JavaDevice device(timed(), "Timed", start, arguments);
    device.runToEnd();
    REQUIRE(device.ended());
    return device.machine().now();
}

TEST_CASE("each bytecode costs device time") {
    // A turn is 8 bytecodes, and every other turn 4 more.
    CHECK(timeToRun({"count", "3000"}) - timeToRun({"count", "1000"}) ==
          2000 * 10 * Start().profile.costs.bytecode);
}

TEST_CASE("a loop with no call is pre-empted, whether or not bytecodes are free") {
    for (const Start& start : {Start(), withFreeComputation()}) {
        for (const char* spin : {"wait", "spin with a call and a count"}) {
            const Micros time = timeToRun({spin}, start);
            CHECK(time >= 50ms);
            CHECK(time < 90ms);
        }
        JavaDevice endless(timed(), "Timed", start, {"for ever"});
        endless.runFor(1s);
        CHECK_FALSE(endless.ended());
    }
    CHECK(timeToRun({"count", "100000"}, withFreeComputation()) == 0us);
}

TEST_CASE("being observed, or stopped by the host, changes nothing") {
    const std::string spin = "spin";
    std::string observed;
    {
        JavaDevice device(timed(), "Timed", {}, {spin});
        device.runToEnd();
        observed = device.printed();
    }
    const JavaUnloader unloader;
    Machine machine({}, {}, [&] { vm::runMain(timed(), "Timed", {&spin, 1}); });
    while (!machine.ending()) {
        machine.run(machine.now() + 1us);
    }
    CHECK(machine.output().log.at(0).text == observed);
}

TEST_CASE("a Bitmap's array is live and watched, and calls and errors name their Java lines") {
    JavaDevice device(timed(), "Timed", {}, {"keys"});
    device.allowUncaught();
    device.step();
    device.type("A");
    const ObservedFrame frame = device.step();
    CHECK(picture(device.screen(), {0, 0, 16, 1}) == ".........#.....#\n");
    CHECK(frame.bitmapWrites == 1);
    CHECK(frame.drawn.at(0).at.text() == "Timed.java:14");

    device.type("xB");
    device.runFor(200ms);
    CHECK(device.uncaught().ends_with("java.lang.IllegalArgumentException: key 120\n"
                                      "\tat Timed.keyDown(Timed.java:15)\n"));
    CHECK(picture(device.screen(), {0, 0, 16, 1}) == ".........#....#.\n");

    std::string unreached;
    for (const vm::MethodCoverage& method : vm::methodCoverage()) {
        unreached += method.reached ? "" : method.name + ' ';
    }
    CHECK(unreached == "run isDone nap never ");
}

TEST_CASE("the debugger sees a sleeping thread's stack, variables and code") {
    const std::unique_ptr<Introspector> inside = vm::introspector();
    JavaDevice device(timed(), "Timed", {}, {"nap"});
    device.step();
    const ThreadId main = device.machine().scheduler().threads().front()->id;
    const std::vector<CodePoint> stack = inside->stack(main);
    REQUIRE(stack.size() == 2);
    CHECK(inside->levelsAt(stack[0]).at(0) == StackLevel{"Timed.nap", "Timed.java", 29});
    CHECK(inside->levelsAt(stack[1]).at(0) == StackLevel{"Timed.main", "Timed.java", 47});

    const auto listed = [&](const VariablePath& path) {
        std::string text;
        for (const Variable& each : inside->open(path)) {
            text += fmt::format("{} {} = {}{}; ", each.type, each.name, each.value,
                                each.opens ? "+" : "");
        }
        return text;
    };
    CHECK(listed({main, 0}) == "long millis = 5000; int[] counts = int[2]+; ");
    CHECK(listed({main, 0, {"counts"}}) == "int [0] = 4; int [1] = 5; ");
    CHECK(listed({main, 1}) == "String[] args = String[1]+; char which = 'n'; ");
    CHECK(listed({main, VariablePath::statics, {"Timed", "names"}}) == "Object [0] = \"Ada\"; ");
    CHECK(listed({main, 2}).empty());
    CHECK(inside->find({main, VariablePath::statics, {"Timed", "done"}}).value().value == "false");

    const ListingLine call = inside->listing(stack[0]).at(1);
    CHECK(call.text == "    1  invokestatic Thread.sleep");
    CHECK(call.isCurrent);
}

} // namespace
} // namespace palmkvm::test
