#include "support/programs.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace palmkvm::test {
namespace {

namespace fs = std::filesystem;

struct Desk {
    Desk() { install("sampler"); }

    void install(const std::string& program) const {
        folder.write("game.so", readFile(programPath(program), Module::sizeLimit));
    }
    Session open(Recording history = {}, Patience patience = {}) const {
        return {Module(folder / "game.so"),
                {.history = std::move(history),
                 .saver = std::make_shared<Saver>(folder / "data"),
                 .stateFolder = folder / "state",
                 .watch = true},
                std::move(patience)};
    }
    std::size_t recordsOnDisk() const {
        const std::vector<Bytes> files = DataFolder(folder / "data").load();
        return files.empty() ? 0 : parsePdb(files.front()).items.size();
    }
    static std::string nextNotice(Session& session) {
        for (int i = 0; i < 1000; ++i, std::this_thread::sleep_for(20ms)) {
            session.housekeep();
            if (const auto notices = session.takeNotices(); !notices.empty()) {
                return notices.front();
            }
        }
        return {};
    }

    Workshop folder;
};

TEST_CASE_FIXTURE(Desk, "live play writes databases, and history run again never does") {
    Recording recorded;
    {
        Session session = open();
        playFor(session, 200ms);
        type(session, 'w');
        playFor(session, 200ms);
        session.housekeep();
        CHECK(recordsOnDisk() == 1);
        fs::remove_all(folder / "data");
        const FrameNumber last = session.frameNumber();
        session.seek(0);
        session.seek(last);
        recorded = loadRecording(session.recordingFile().value());
    }
    {
        Session replay = open(recorded);
        playFor(replay, 1s);
        CHECK(replay.timeline().log().size() == 1);
    }
    CHECK(recordsOnDisk() == 0);
}

TEST_CASE_FIXTURE(Desk, "play resumed from an old recording keeps the newer database aside") {
    const auto playAndStore = [&](const Recording& history, int times) {
        Session session = open(history);
        session.resume();
        for (int i = 0; i < times; ++i) {
            type(session, 'w');
            playFor(session, 200ms);
        }
        return loadRecording(session.recordingFile().value());
    };
    const Recording old = playAndStore({}, 1);
    playAndStore({}, 3);
    playAndStore(old, 1);
    CHECK(recordsOnDisk() == 2);
    CHECK_FALSE(fs::is_empty(folder / "data/kept"));
}

TEST_CASE_FIXTURE(Desk,
                  "the recording on disk follows the run, through a rewind and into a crash") {
    Session session = open();
    type(session, 'c');
    playFor(session, 1s);
    session.seek(3);
    playFor(session, 200ms);
    type(session, 'n');
    playFor(session, 1s);

    const fs::path file = StateFolder(folder / "state").latestRecording("sampler").value();
    Session replay = open(loadRecording(file));
    CHECK(mentions(playFor(replay, 5s).value_or(""), "null pointer"));
    CHECK(replay.frameNumber() == session.frameNumber());
}

TEST_CASE_FIXTURE(Desk,
                  "a game that is left as it hangs keeps what it stored, and its last input") {
    {
        Session session = open({}, [](ShareDone) { return false; });
        session.step();
        type(session, 'w');
        type(session, 'h');
        CHECK(mentions(session.step().stop.value_or(""), "when it was left"));
    }
    CHECK(recordsOnDisk() == 1);
    const fs::path file = StateFolder(folder / "state").latestRecording("sampler").value();
    CHECK(loadRecording(file).input.size() == 2);
}

TEST_CASE_FIXTURE(Desk, "a quick save loads in another session") {
    Session first = open();
    type(first, 'c');
    playFor(first, 1s);
    first.seek(9);
    first.quickSave();

    Session second = open();
    playFor(second, 100ms);
    second.quickLoad();
    CHECK(second.takeNotices() == std::vector<std::string>{"Loaded frame 9"});
    CHECK((second.state().frameScreen == first.state().frameScreen));
}

TEST_CASE_FIXTURE(Desk, "resuming a run that has exited goes to just before its end") {
    Session first = open(inputOf("500 type e\n"));
    playFor(first, 1s);
    REQUIRE(first.state().ending);
    Session second = open(loadRecording(first.recordingFile().value()));
    second.resume();
    playFor(second, 1s);
    CHECK_FALSE(second.state().ending);
}

TEST_CASE_FIXTURE(Desk, "a rebuilt game is reloaded at the same frame, and a broken one is not") {
    Session session = open();
    playFor(session, 3s);
    const FrameNumber frame = session.frameNumber();

    Bytes half = folder.bytes("game.so");
    half.resize(half.size() / 2);
    folder.write("game.so", half);
    CHECK(mentions(nextNotice(session), "half written"));
    install("bad_start");
    CHECK(mentions(nextNotice(session), "old build runs on"));
    CHECK(session.seek(frame - 1));
    CHECK(session.seek(frame));
    CHECK_FALSE(session.state().frameScreen.pixel({0, 100}));

    install("sampler_rebuilt");
    CHECK(mentions(nextNotice(session), "the first frame to differ is 40"));
    CHECK(session.frameNumber() == frame);
    CHECK(session.state().frameScreen.pixel({0, 100}));
}

} // namespace
} // namespace palmkvm::test
