// Whole frames of the games that ship, and travelling in an hour of each.

#include "benchmarks/harness.hpp"
#include "check/random_input.hpp"
#include "device/heap.hpp"
#include "replay/frame_log.hpp"
#include "replay/session.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <random>

namespace palmkvm::bench {
namespace {

namespace fs = std::filesystem;

/// A game's demo, run in this process: rules, scheduler and drawing, with nothing observed.
class Demo {
public:
    explicit Demo(const Module& game)
        : game_(game), script_(loadRecording(fs::path(PALMKVM_SOURCE_DIR) / "games" /
                                             game.manifest().name / "demo.rec")) {}

    FrameNumber frames() const { return script_.markedFrames(); }

    /// Calls `loaded` once the module is in memory, and about to run.
    void run(const std::function<void()>& loaded, Observer* observer = nullptr) const {
        // Only a copy of the module has fresh statics. It stays open, so that its path is new.
        const Descriptor& copy = *new Descriptor(privateCopyOf(game_));
        const std::int64_t heapBefore = heap().used;
        Machine machine(script_.start, game_.manifest().repeat, [&] {
            void* const module =
                dlopen(fmt::format("/proc/self/fd/{}", copy.number()).c_str(), RTLD_NOW);
            const auto entry = reinterpret_cast<void (*)()>(dlsym(module, "kvm_main"));
            loaded();
            entry();
        });
        machine.controls().schedule(script_.input);
        machine.setObserver(observer);
        while (machine.frame().number < frames() && machine.run() != nullptr) {
            machine.output().tones.clear();
        }
        if (machine.display().screen().hash() != script_.marks.back().hash) {
            throw std::runtime_error("the demo of " + script_.game + " did not run as recorded");
        }
        heap().used = heapBefore; // a stopped program is not unwound
    }

private:
    Module game_;
    Recording script_;
};

/// The copies and bitmaps of a run, ready for Leptonica, already clipped.
class Copies final : public Observer {
public:
    void drew(const DrawCall& call) override {
        const std::array<int, 9>& args = call.args;
        PIX* const target = windows_[static_cast<std::size_t>(call.window)].get();
        if (const auto mode = copyModeOf(call)) {
            const Point from = call.area.origin() + Point{args[0] - args[4], args[1] - args[5]};
            copies_.push_back({target, call.area, leptonicaOps[static_cast<std::size_t>(*mode)],
                               windows_[args[7] != 0 ? 1 : 0].get(), from});
        } else if (call.function == DrawFunction::drawBitmap) {
            Picture& bitmap = bitmaps_[call.bitmap];
            bitmap = bitmap ? std::move(bitmap) : picture(args[2], args[3]);
            copies_.push_back({target, call.area, PIX_SRC, bitmap.get(),
                               call.area.origin() - Point{args[0], args[1]}});
        }
    }

    void replay() const {
        for (const auto& [target, area, op, source, from] : copies_) {
            pixRasterop(target, area.left, area.top, area.width(), area.height(), op, source,
                        from.x, from.y);
        }
    }

private:
    struct Copy {
        PIX* target;
        Rect area;
        int op;
        PIX* source;
        Point from;
    };
    std::array<Picture, 2> windows_{picture(), picture()};
    std::map<BitmapId, Picture> bitmaps_;
    std::vector<Copy> copies_;
};

void addFrame(const Module& game) {
    const Demo demo(game);
    compare(
        "frame of " + game.manifest().name + ", against its copies", demo.frames(),
        [=](benchmark::State& state) {
            while (state.KeepRunning()) {
                state.PauseTiming();
                demo.run([&] { state.ResumeTiming(); });
            }
        },
        [=](benchmark::State& state) {
            Copies copies;
            demo.run([] {}, &copies);
            while (state.KeepRunning()) {
                copies.replay();
            }
        });
}

/// Random input, less the buttons that would pause the game.
Recording hourOfPlay() {
    Recording hour{.input = check::randomInput(seed, 1h, true), .end = 1h};
    std::erase_if(hour.input, [](const InputEvent& event) {
        const auto* press = std::get_if<input::Press>(&event.action);
        return press != nullptr &&
               (press->button == Button::hard1 || press->button == Button::menu);
    });
    return hour;
}

void addTravel(const Module& game) {
    const auto inAnHour = [&](const char* what, int times,
                              const std::function<void(Session&, std::mt19937&)>& act) {
        add(fmt::format("hour of {}: {}", game.manifest().name, what), times,
            [=](benchmark::State& state) {
                Session session(game, {.history = hourOfPlay()});
                session.play(1h);
                session.finishFrame();
                session.setInspecting(true);
                std::mt19937 random(seed);
                while (state.KeepRunning()) {
                    for (int i = 0; i < times; ++i) {
                        act(session, random);
                    }
                }
            });
    };
    add(fmt::format("hour of {}: replay", game.manifest().name), 1, [=](benchmark::State& state) {
        const Recording hour = hourOfPlay();
        while (state.KeepRunning()) {
            Session(game, {.history = hour}).play(1h);
        }
    });
    inAnHour("step back", 20,
             [](Session& session, std::mt19937&) { session.seek(session.frameNumber() - 1); });
    inAnHour("jump", 20, [](Session& session, std::mt19937& random) {
        session.seek(static_cast<FrameNumber>(random() % session.frameCount()));
    });
}

} // namespace

void addGameCases() {
    for (const fs::path& path : shippedGames()) {
        // The Widgets program is no game: the buttons would leave it.
        if (path.stem() != "widgets") {
            addFrame(Module(path));
            addTravel(Module(path));
        }
    }
}

} // namespace palmkvm::bench
