// Whole frames of the games that ship, and travelling in an hour of each.

#include "benchmarks/harness.hpp"
#include "check/random_input.hpp"
#include "debugger/selection.hpp"
#include "device/heap.hpp"
#include "loader/java_program.hpp"
#include "replay/history/search.hpp"
#include "replay/inspection/frame_log.hpp"
#include "replay/session/session.hpp"
#include "replay/storage/library.hpp"

#include <kvm/graphics.hpp>

#include <dlfcn.h>
#include <fmt/format.h>

#include <random>

namespace palmkvm::bench {
namespace {

namespace fs = std::filesystem;

/// A game's demo, run in this process: rules, scheduler and drawing, with nothing observed.
class Demo {
public:
    explicit Demo(const ProgramPtr& game)
        : game_(game), script_(loadRecording(fs::path(PALMKVM_SOURCE_DIR) / "games" /
                                             game->manifest().name / "demo.rec")) {}

    /// All but the first, in which the module is loaded.
    FrameNumber frames() const { return script_.markedFrames() - 1; }

    /// Calls `before` and `after` on either side of those frames.
    void run(
        const std::function<void(Machine&)>& before,
        const std::function<void()>& after = [] {}) const {
        // Only a copy of the module has fresh statics. It stays open, so that its path is new.
        const Descriptor& copy = *new Descriptor(privateCopyOf(*game_));
        heap() = {};
        Machine machine(script_.start, game_->manifest().repeat, [&] {
            void* const module =
                dlopen(fmt::format("/proc/self/fd/{}", copy.number()).c_str(), RTLD_NOW);
            reinterpret_cast<void (*)()>(dlsym(module, "kvm_main"))();
        });
        machine.controls().schedule(script_.input);
        machine.run();
        before(machine);
        while (machine.frame().number <= frames() && machine.run() != nullptr) {
            machine.output().tones.clear();
        }
        after();
        if (machine.display().screen().hash() != script_.marks.back().hash) {
            throw std::runtime_error("the demo of " + script_.game + " did not run as recorded");
        }
    }

private:
    ProgramPtr game_;
    Recording script_;
};

/// The copies and bitmaps of a run, already clipped, to be made again by either side.
class Copies final : public Observer {
public:
    explicit Copies(const Demo& demo) {
        demo.run([this](Machine& machine) { machine.setObserver(this); });
    }

    void byLeptonica(benchmark::State& state) const {
        std::vector<Picture> pictures;
        pictures.reserve(sizes_.size());
        for (const Point size : sizes_) {
            pictures.push_back(picture(size.x, size.y));
        }
        while (state.KeepRunning()) {
            for (const auto& [source, from, window, area, mode, inRegion] : copies_) {
                pixRasterop(pictures[window].get(), area.left, area.top, area.width(),
                            area.height(), leptonicaOps[mode], pictures[source].get(), from.x,
                            from.y);
            }
        }
    }

    void byApi(benchmark::State& state) const {
        std::vector<kvm::Bitmap> bitmaps;
        bitmaps.reserve(sizes_.size());
        for (const Point size : sizes_) {
            bitmaps.push_back(bitmap(size));
        }
        while (state.KeepRunning()) {
            for (const auto& [source, from, window, area, mode, inRegion] : copies_) {
                if (source < windows) {
                    kvm::Graphics::copyOffScreenRegion(from.x, from.y, area.width(), area.height(),
                                                       area.left, area.top, mode, source, window);
                    continue;
                }
                if (inRegion) {
                    kvm::Graphics::setDrawRegion(area.left, area.top, area.width(), area.height());
                }
                kvm::Graphics::drawBitmap(area.left - from.x, area.top - from.y, bitmaps[source]);
                if (inRegion) {
                    kvm::Graphics::resetDrawRegion();
                }
            }
        }
    }

private:
    static constexpr int windows = 2;
    struct Copy {
        int source; ///< Among `sizes_`, as is the window.
        Point from;
        int window;
        Rect area;
        int mode;
        bool inRegion = false; ///< A Bitmap that the draw region cut short.
    };

    void drew(const DrawCall& call) override {
        const std::array<int, 9>& args = call.args;
        const Point origin = call.area.origin();
        const int window = static_cast<int>(call.window);
        if (const auto mode = copyModeOf(call)) {
            copies_.push_back({args[7] != 0 ? 1 : 0,
                               origin + Point{args[0] - args[4], args[1] - args[5]}, window,
                               call.area, static_cast<int>(*mode)});
        } else if (call.function == DrawFunction::drawBitmap) {
            const auto [known, isNew] = sources_.emplace(call.bitmap, sizes_.size());
            if (isNew) {
                sizes_.push_back({args[2], args[3]});
            }
            copies_.push_back(
                {known->second, origin - Point{args[0], args[1]}, window, call.area,
                 kvm::Graphics::OVERWRITE,
                 call.area != (Rect::sized(args[0], args[1], args[2], args[3]) & screenBounds)});
        }
    }

    std::vector<Point> sizes_{windows,
                              {screenSize, screenSize}}; ///< The windows, then each Bitmap.
    std::map<BitmapId, int> sources_;
    std::vector<Copy> copies_;
};

void addFrame(const ProgramPtr& game) {
    const Demo demo(game);
    const auto copies = std::make_shared<const Copies>(demo);
    const std::string& name = game->manifest().name;
    add("frame of " + name, demo.frames(), [=](benchmark::State& state) {
        while (state.KeepRunning()) {
            state.PauseTiming();
            demo.run([&](Machine&) { state.ResumeTiming(); }, [&] { state.PauseTiming(); });
            state.ResumeTiming();
        }
    });
    compare("frame of " + name + ": its copies alone", name == "warp" || name == "ladder" ? 2 : 1,
            demo.frames(), onDevice([=](benchmark::State& state) { copies->byApi(state); }),
            [=](benchmark::State& state) { copies->byLeptonica(state); });
}

/// Random input, less the buttons that would pause the game, or leave one that is still starting.
Recording randomPlay(Millis length) {
    Recording play{.input = check::randomInput(seed, length, true), .end = length};
    std::erase_if(play.input, [](const InputEvent& event) {
        const auto* press = std::get_if<input::Press>(&event.action);
        return press != nullptr &&
               (event.time < 5s || press->button == Button::hard1 || press->button == Button::menu);
    });
    return play;
}

using Act = std::function<void()>;

/// Times what `prepare` gives, at the end of an hour's play with the debugger open.
void addAfterAnHour(const ProgramPtr& game, const char* what, int times,
                    const std::function<Act(Session&)>& prepare) {
    add(fmt::format("hour of {}: {}", game->manifest().name, what), times,
        [=](benchmark::State& state) {
            Session session(game, {.history = randomPlay(1h)});
            session.play(1h);
            session.finishFrame();
            if (session.timeline().atEnd()) {
                throw std::runtime_error(game->manifest().name + " ended within the hour");
            }
            session.setInspecting(true);
            const Act act = prepare(session);
            while (state.KeepRunning()) {
                for (int i = 0; i < times; ++i) {
                    act();
                }
            }
        });
}

/// The first static or field that can be read at a moment, at any level of the stack, and that has
/// not changed since the run began.
Watch steadyVariable(const Session& session, Moment moment, bool isStatic) {
    Selection selection;
    selection.selectMoment(session, moment);
    selection.query.openStatics.emplace();
    selection.answer(session);
    for (const VariableRow& owner : selection.snapshot()->statics) {
        selection.query.openStatics.insert(owner.path.names);
    }
    for (int& level = selection.query.level; level < std::ssize(selection.snapshot()->stack);
         ++level) {
        selection.answer(session);
        const Snapshot& snapshot = *selection.snapshot();
        for (const auto& [path, variable] : isStatic ? snapshot.statics : snapshot.locals) {
            if (path.names.size() > 1 && !variable.value.starts_with('(') &&
                !lastChange(session.timeline(), selection.watchOf(path), moment.frame)) {
                return selection.watchOf(path);
            }
        }
    }
    throw std::runtime_error(session.manifest().name + " has no variable that stays the same");
}

/// The searches that find nothing, and so go through the whole hour.
void addFruitlessSearches(const ProgramPtr& game) {
    addAfterAnHour(game, "a pixel never written", 1, [](Session& session) -> Act {
        // It is of an array that the game never makes, so that this holds whatever the seed.
        const PixelQuery pixel{.array = ArrayId{INT64_MAX}, .moment = {session.frameNumber()}};
        return [&session, pixel] { tracePixel(session.timeline(), pixel); };
    });
    const auto unchanged = [&](const char* what, int calls, bool isStatic) {
        addAfterAnHour(game, what, 1, [=](Session& session) -> Act {
            while (session.frame()->calls == 0 && session.frameNumber() > 0) {
                session.seek(session.frameNumber() - 1);
            }
            const Watch watch = steadyVariable(session, {session.frameNumber(), calls}, isStatic);
            return
                [&session, watch] { lastChange(session.timeline(), watch, session.frameNumber()); };
        });
    };
    unchanged("a static never changed", Moment::allCalls, true);
    unchanged("a field never changed", Moment::allCalls, false);
    unchanged("a field at a call never changed", 1, false);
    addAfterAnHour(game, "a line never reached", 1, [](Session& session) -> Act {
        return [&session] {
            lastHit(session.timeline(), {.lines = {{"nowhere", 1}}}, session.frameNumber());
        };
    });
}

void addTravel(const ProgramPtr& game) {
    const auto inAnHour = [&](const char* what, int times,
                              const std::function<void(Session&, std::mt19937&)>& act) {
        addAfterAnHour(game, what, times, [act](Session& session) -> Act {
            return [&session, act, random = std::mt19937(seed)]() mutable { act(session, random); };
        });
    };
    add(fmt::format("hour of {}: replay", game->manifest().name), 1, [=](benchmark::State& state) {
        const Recording hour = randomPlay(1h);
        while (state.KeepRunning()) {
            Session(game, {.history = hour}).play(1h);
        }
    });
    inAnHour("step back", 20,
             [](Session& session, std::mt19937&) { session.seek(session.frameNumber() - 1); });
    inAnHour("step back, with variables", 20, [](Session& session, std::mt19937&) {
        session.seek(session.frameNumber() - 1);
        Selection().answer(session);
    });
    inAnHour("trace a pixel", 5, [](Session& session, std::mt19937& random) {
        const Point at{static_cast<int>(random() % screenSize),
                       static_cast<int>(random() % screenSize)};
        tracePixel(session.timeline(), {.at = at, .moment = {session.frameNumber()}});
    });
    inAnHour("run back to the start", 1, [](Session& session, std::mt19937&) {
        lastHit(session.timeline(), {.frame = 0}, session.frameNumber());
    });
    inAnHour("jump", 20, [](Session& session, std::mt19937& random) {
        session.seek(static_cast<FrameNumber>(random() % session.frameCount()));
    });
}

/// What grows with a run's length, in a long one that is kept on the disk.
void addLongRun(const ProgramPtr& game) {
    const auto afterTenHours = [&](const char* what,
                                   const std::function<void(Session&, const fs::path&)>& act) {
        add(fmt::format("ten hours of {}: {}", game->manifest().name, what), 1,
            [=](benchmark::State& state) {
                const fs::path file =
                    fs::temp_directory_path() / fmt::format("palmkvm-{}.rec", getpid());
                Session session(game, {.history = randomPlay(10h), .recordTo = file});
                session.resume();
                while (state.KeepRunning()) {
                    act(session, file);
                }
                fs::remove(file);
            });
    };
    afterTenHours("read the recording and resume", [=](Session&, const fs::path& file) {
        Session(game, {.history = loadRecording(file)}).resume();
    });
    afterTenHours("rewind a second and play on", [](Session& session, const fs::path&) {
        session.seek(session.frameNumber() - 15);
        session.play(session.state().now + 1s);
    });
}

} // namespace

void addGameCases() {
    for (const fs::path& path : shippedGames()) {
        // The Widgets program is no game: the buttons would leave it.
        if (path.stem() != "widgets") {
            addFrame(Module::read(path));
            addTravel(Module::read(path));
        }
        if (path.stem() == "warp") {
            addFruitlessSearches(Module::read(path));
            addLongRun(Module::read(path));
        }
    }
    const ProgramPtr burrow = JavaProgram::read(PALMKVM_SOURCE_DIR "/docs/burrow", "");
    addTravel(burrow);
    addFruitlessSearches(burrow);
}

} // namespace palmkvm::bench
