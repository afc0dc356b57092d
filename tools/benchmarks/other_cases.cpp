// Everything else, each at its usual size and at ten times that.

#include "benchmarks/harness.hpp"
#include "cli/trace.hpp"
#include "files/paths.hpp"
#include "host/capture.hpp"
#include "replay/inspection/frame_log.hpp"
#include "replay/run/protocol.hpp"

#include <kvm/kvm.hpp>

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace palmkvm::bench {
namespace {

using kvm::Graphics;
using Job = std::function<void()>;

/// `prepare` runs on the device, is given the size, and returns what is timed.
void addSizes(const char* format, int usual, const std::function<Job(int)>& prepare) {
    for (const int size : {usual, 10 * usual}) {
        add(fmt::format(fmt::runtime(format), size), 1, onDevice([=](benchmark::State& state) {
                const Job work = prepare(size);
                while (state.KeepRunning()) {
                    work();
                }
            }));
    }
}

kvm::String prose(int length) {
    std::string text;
    while (std::ssize(text) < length) {
        text += "The quick brown fox jumps over the lazy dog. ";
    }
    return text.substr(0, length);
}

struct Ball : kvm::Thread {
    void run() override {
        for (int x = 0;; sleep(50)) {
            Graphics::drawRectangle(++x % 150, 80, 8, 8, Graphics::INVERT, 0);
        }
    }
};

/// Makes that many sprite-sized copies under an observer, however many frames they take.
void copiesUnder(Observer& observer, int calls) {
    Machine::instance()->setObserver(&observer);
    for (int i = 0; i < calls; ++i) {
        Graphics::copyOffScreenRegion(0, 0, 19, 20, i % 140, i % 131, Graphics::XOR, 1, 0);
    }
    Machine::instance()->setObserver(nullptr);
}

void addDrawing() {
    addSizes("drawString of {} characters", 30,
             [](int size) { return [text = prose(size)] { Graphics::drawString(text, 3, 50); }; });
    addSizes("drawLine {} pixels long", 100, [](int size) {
        return [size] { Graphics::drawLine(0, 3, size, size * 2 / 3, Graphics::INVERT); };
    });
    addSizes("rounded drawBorder {} pixels wide", 14, [](int size) {
        return [size] { Graphics::drawBorder(5, 5, size, size, Graphics::PLAIN, 0x0305); };
    });
    addSizes("ScrollTextBox of {} characters: set and paint", 2000, [](int size) {
        return [text = prose(size), box = kvm::make<kvm::ScrollTextBox>("", 5, 5, 150, 130)] {
            box->setText(text);
            box->paint();
        };
    });
    addSizes("a second of {} threads that draw", 30, [](int size) {
        for (int i = 0; i < size; ++i) {
            kvm::make<Ball>()->start();
        }
        return [] { kvm::Thread::sleep(1000); };
    });
}

void addDatabases() {
    const auto filled = [](int records) {
        kvm::Database::create(0, "Big", 1, 1, false);
        kvm::Database database(1, 1, kvm::Database::READWRITE);
        for (int i = 0; i < records; ++i) {
            database.addRecord(kvm::Array<kvm::byte>(100));
        }
        return database;
    };
    addSizes("{} records: read, delete and add one", 5000, [=](int size) {
        return [database = filled(size), size] {
            const auto record = database.getRecord(size / 3);
            database.deleteRecord(size / 3);
            database.addRecord(record);
        };
    });
    addSizes("{} records: change one and make the file", 5000, [=](int size) {
        return [database = filled(size)] {
            const auto record = database.getRecord(0);
            ++record[0];
            database.setRecord(0, record);
            benchmark::DoNotOptimize(Machine::instance()->storage().takeChanges());
        };
    });
}

void addTools() {
    addSizes("trace of {} calls", 30, [](int size) {
        return [size, trace = std::make_shared<Trace>()] {
            copiesUnder(*trace, size);
            benchmark::DoNotOptimize(trace->endFrame({}));
        };
    });
    addSizes("inspecting {} calls, and passing them on", 100, [](int size) {
        return [size] {
            FrameLog log(*Machine::instance());
            copiesUnder(log, size);
            benchmark::DoNotOptimize(
                decode<Reply>(encode(Reply{.inspection = std::move(log).finish()})));
        };
    });
    addSizes("GIF of {} scrolling frames", 15, [](int size) {
        return [size] {
            GifWriter gif("/dev/null");
            for (int i = 0; i < size; ++i) {
                Graphics::copyRegion(0, 0, 160, 160, 1, -11, Graphics::OVERWRITE);
                Graphics::drawString(prose(40), -i % 9, 149);
                gif.add(Machine::instance()->display().screen(), i * 70ms);
            }
            gif.finish();
        };
    });
    add("start-up: a headless run of one frame", 1, [](benchmark::State& state) {
        std::array<std::string, 4> words{homeFolder() / "../../palmkvm", "run", "warp",
                                         "--headless"};
        const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(),
                                             words[3].data(), nullptr};
        for (pid_t child = 0;
             state.KeepRunning() &&
             posix_spawn(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) == 0;) {
            waitpid(child, nullptr, 0);
        }
    });
}

} // namespace

void addOtherCases() {
    addDrawing();
    addDatabases();
    addTools();
}

} // namespace palmkvm::bench
