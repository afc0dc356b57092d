#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

using namespace kvm;

/// Prints each event with its time. Handling 'z' takes 500 ms, and '!' throws.
struct Echo : Spotlet {
    static void say(const String& what) {
        System::out.print(what + "@" + toMillis(Machine::instance()->now()).count() / 10 * 10 +
                          " ");
    }
    void keyDown(int code) override {
        say(String::valueOf(code));
        if (code == 'z') {
            Thread::sleep(500);
        } else if (code == '!') {
            throw RuntimeException("oops");
        } else if (code == 'u') {
            unregister();
        }
    }
    void penDown(int x, int y) override { say(String("down") + x + "," + y); }
    void penMove(int x, int y) override { say(String("move") + x + "," + y); }
    void penUp(int x, int y) override { say(String("up") + x + "," + y); }
    void beamReceive(Array<byte> data) override { say(String("beam") + data[1]); }
};

struct Heard {
    std::string events;
    std::optional<Ending> ending;
};

Heard hear(const std::vector<InputEvent>& events, int options = Spotlet::WANT_SYSTEM_KEYS) {
    TestDevice device([options] { make<Echo>()->registerSpotlet(options); });
    device.allowUncaught();
    device.machine().controls().schedule(events);
    device.runFor(2s);
    return {device.printed(), device.machine().ending()};
}

using namespace input;

TEST_CASE("the shortest tap arrives, within a tick") {
    CHECK(hear({{101ms, Press{Button::hard1}}, {101ms, Release{Button::hard1}}}).events ==
          "516@110 ");
}

TEST_CASE("a held button repeats after 250 ms, every 50") {
    CHECK(hear({{100ms, Press{Button::up}}, {460ms, Release{Button::up}}}).events ==
          "11@100 11@350 11@400 11@450 ");
}

TEST_CASE("several held buttons repeat in turn") {
    CHECK(hear({{100ms, Press{Button::up}},
                {100ms, Press{Button::down}},
                {510ms, Release{Button::up}},
                {510ms, Release{Button::down}}})
              .events == "11@100 12@100 11@350 12@400 11@450 12@500 ");
}

TEST_CASE("while a handler blocks, events queue but repeats do not pile up") {
    CHECK(hear({{100ms, Stroke{'z'}}, {110ms, Press{Button::up}}, {590ms, Release{Button::up}}})
              .events == "122@100 11@600 ");
}

TEST_CASE("dispatch goes on after a handler throws") {
    CHECK(hear({{100ms, Stroke{'!'}}, {200ms, Stroke{'a'}}}).events == "33@100 97@200 ");
}

TEST_CASE("application buttons and Home leave a program that does not want system keys") {
    for (const Button button : {Button::hard1, Button::hard4, Button::home}) {
        CHECK(hear({{100ms, Press{button}}}, Spotlet::NO_EVENT_OPTIONS).ending == Ending::userLeft);
    }
    const Heard heard = hear({{100ms, Press{Button::menu}}, {100ms, Press{Button::power}}}, 0);
    CHECK(heard.events == "261@100 ");
    CHECK_FALSE(heard.ending);
    CHECK(hear({{100ms, Press{Button::home}}, {100ms, Press{Button::power}}}).events ==
          "264@100 520@100 ");
}

TEST_CASE("the pen is sampled at 50 Hz, and may leave the screen") {
    CHECK(hear({{100ms, Pen{{1, 2}}},
                {105ms, Pen{{3, 4}}},
                {115ms, Pen{{5, 170}}},
                {125ms, Pen{{7, 171}}},
                {130ms, Lift{}}})
              .events == "down1,2@100 move5,170@120 up7,171@130 ");
}

TEST_CASE("a stroke that starts below the screen goes to the system") {
    CHECK(hear({{100ms, Pen{{80, 200}}}, {150ms, Pen{{80, 80}}}, {200ms, Lift{}}}).events.empty());
    CHECK(hear({{100ms, Pen{{140, 170}}}, {200ms, Lift{}}}).events == "267@200 ");
}

TEST_CASE("a beam arrives as signed bytes") {
    CHECK(hear({{100ms, Beam{{1, 255}}}}).events == "beam-1@100 ");
}

TEST_CASE("a program with no thread and no Spotlet has ended") {
    CHECK(hear({{100ms, Stroke{'u'}}}).ending == Ending::finished);
}

} // namespace
} // namespace palmkvm::test
