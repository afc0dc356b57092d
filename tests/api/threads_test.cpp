#include "support/seeded.hpp"
#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

using namespace kvm;

struct Task : Thread {
    explicit Task(std::function<void()> work) : body(std::move(work)) {}
    void run() override { body(); }
    std::function<void()> body;
};

Ref<Thread> spawn(std::function<void()> body) {
    Ref<Thread> thread = make<Task>(std::move(body));
    thread->start();
    return thread;
}

void dot() {
    Graphics::drawRectangle(0, 0, 1, 1, Graphics::INVERT, 0);
}

Micros now() {
    return Machine::instance()->now();
}

TEST_CASE("sleeps of 1 to 10 ms all end on the next tick") {
    screenOf([] {
        for (const int millis : {1, 10, 11}) {
            const Micros from = tickBefore(now());
            Thread::sleep(millis);
            CHECK(now() - from == (millis <= 10 ? 10ms : 20ms));
        }
        CHECK_THROWS_AS(Thread::sleep(-1), IllegalArgumentException);
    });
}

TEST_CASE("busy threads share time by their priorities") {
    std::array<int, 2> work{};
    TestDevice device([&] {
        for (const int which : {0, 1}) {
            spawn([&work, which] {
                for (;; ++work[which]) {
                    spend(10);
                }
            })->setPriority(which == 0 ? 2 : 8);
        }
    });
    device.runFor(2s);
    CHECK(work[1] == doctest::Approx(4 * work[0]).epsilon(0.05));
}

TEST_CASE("a frame ends when the program has drawn and waits") {
    TestDevice device([] {
        for (;;) {
            dot();
            dot();
            Thread::sleep(70);
        }
    });
    CHECK(device.step().end == 10ms); // never within the tick in which it began
    const Frame frame = device.step();
    CHECK(frame.calls == 2);
    CHECK(frame.busy() == 2 * 404us + 100us);
    CHECK(frame.end == 70ms + frame.busy());
    CHECK_FALSE(frame.cutShort);
}

TEST_CASE("frames end every 100 ms in a program that never waits or never draws") {
    SUBCASE("never waits") {
        TestDevice device([] {
            for (;;) {
                dot();
            }
        });
        const Frame frame = device.step();
        CHECK(toMillis(frame.end) == 100ms);
        CHECK(frame.cutShort);
    }
    SUBCASE("never draws") {
        TestDevice device([] { Thread::sleep(INT64_MAX); });
        device.step();
        CHECK(device.step().end == 200ms);
    }
}

TEST_CASE("polling the clock is waiting, and keeps the pace that it asks for") {
    int reads = 0;
    TestDevice device([&] {
        for (;;) {
            const std::int64_t next = System::currentTimeMillis() + 50;
            dot();
            while (++reads, System::currentTimeMillis() < next) {
            }
        }
    });
    device.step();
    const Micros first = device.step().end;
    const Frame frame = device.step();
    CHECK(frame.end - first == 50ms);
    CHECK(frame.calls == 1);
    CHECK(reads < 30);
}

TEST_CASE("a thread that spins on yield sees another's flag") {
    bool flag = false;
    screenOf([&] {
        spawn([&] {
            Thread::sleep(500);
            flag = true;
        });
        while (!flag) {
            Thread::yield();
        }
        CHECK(now() < 520ms);
    });
    CHECK(flag);
}

TEST_CASE("exit stops every thread at once, and no catch sees it") {
    TestDevice device([] {
        spawn([] {
            try {
                System::exit(0);
            } catch (...) {
                System::out.print("caught");
            }
        });
        Thread::sleep(20);
        System::out.print("woke");
    });
    device.runToEnd();
    CHECK(device.machine().ending() == Ending::exited);
    CHECK(device.printed().empty());
}

TEST_CASE("an uncaught exception ends its own thread only") {
    TestDevice device([] {
        spawn([] { Array<int>(1)[2] = 0; })->join();
        System::out.print("alive");
    });
    device.allowUncaught();
    device.runToEnd();
    CHECK(device.printed() == "alive");
    CHECK(device.uncaught().find("\"Task\", last call at threads_test.cpp:") != std::string::npos);
}

TEST_CASE("threads that switch inside catch blocks each keep their own exception") {
    TestDevice device([] {
        for (const int wait : {10, 30, 20}) {
            spawn([wait] {
                try {
                    try {
                        throw Exception(String::valueOf(wait));
                    } catch (...) {
                        Thread::sleep(wait);
                        throw;
                    }
                } catch (const Exception& exception) {
                    System::out.print(exception.getMessage());
                }
            });
        }
    });
    device.runToEnd();
    CHECK(device.printed() == "102030");
}

TEST_CASE("a lock keeps others out across a sleep, and wait lets go of it") {
    TestDevice device([] {
        const Ref<Object> lock = make<Object>();
        const Synchronized held(lock);
        spawn([lock] {
            const Synchronized alsoHeld(lock);
            lock->notify();
            Thread::sleep(50);
            System::out.print("b");
        });
        Thread::sleep(50);
        System::out.print("a");
        lock->wait();
        System::out.print("c");
        lock->wait(30);
        System::out.print("d");
    });
    device.runToEnd();
    CHECK(device.printed() == "abcd");
}

TEST_CASE("starting threads without end throws, naming the cause") {
    TestDevice device([] {
        for (;;) {
            spawn([] { Thread::sleep(100'000); });
        }
    });
    device.allowUncaught();
    device.runFor(1s);
    CHECK(device.uncaught().find("OutOfMemoryError: too many threads") != std::string::npos);
}

TEST_CASE("neither being observed nor being stopped at odd times changes a run") {
    struct Busy : Spotlet {
        void keyDown(int code) override { Graphics::drawString(String::valueOf(code), 0, 0, 4); }
    };
    const auto program = [] {
        make<Busy>()->registerSpotlet(Spotlet::WANT_SYSTEM_KEYS);
        const Random random(1);
        const Array<int> cells(1);
        for (int i = 0; i < 5; ++i) {
            spawn([=] {
                for (;;) {
                    const int choice = random.nextInt() >> 8 & 0xFF;
                    Graphics::drawLine(choice, 0, cells[0]++ & 127, 159, Graphics::INVERT);
                    choice < 20 ? spend(choice * 99) : Thread::sleep(choice < 60 ? 0 : choice);
                    System::currentTimeMillis();
                }
            });
        }
    };
    const auto framesOf = [&](bool disturbed) {
        TestDevice device(program);
        Machine& machine = device.machine();
        struct : Observer {
            bool countsTime() const override { return timed; }
            bool timed = false;
        } observer;
        Seeded random(7);
        device.input(input::Press{Button::up}, 333ms);
        std::vector<std::tuple<Micros, Micros, FrameHash>> frames;
        const WrittenOff leaks;
        while (frames.size() < 500) {
            observer.timed = random.oneIn(2);
            machine.setObserver(disturbed && random.oneIn(2) ? &observer : nullptr);
            const Micros limit = disturbed ? machine.now() + random.between(1, 30) * 1ms : never;
            if (const Frame* frame = machine.run(limit)) {
                frames.emplace_back(frame->end, frame->busy(), device.screen().hash());
            }
        }
        return frames;
    };
    CHECK((framesOf(false) == framesOf(true)));
}

} // namespace
} // namespace palmkvm::test
