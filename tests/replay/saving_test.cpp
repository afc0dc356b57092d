// What a session leaves on the disk: the player's databases, recordings and quick saves.

#include "support/programs.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>

#include <sys/resource.h>

#include <csignal>

namespace palmkvm::test {
namespace {

namespace fs = std::filesystem;

struct Home {
    Home() { build("sampler"); }

    void build(const std::string& program) const {
        folder.write("game.so", testProgram(program)->image());
    }
    Session open(Recording history = {}, ProgressCallback onProgress = {}) const {
        return {Module::read(folder / "game.so"),
                {.history = std::move(history),
                 .saver = std::make_shared<Saver>(folder / "data"),
                 .stateFolder = state},
                std::move(onProgress)};
    }
    /// Has the game read, change and write its database, and gives the count that it then saw.
    static std::string addRecord(Session& session) {
        type(session, 'w');
        playFor(session, 200ms);
        return session.timeline().log().back().text;
    }
    /// A whole run that adds so many records, and its recording.
    Recording playAndAdd(int records) const {
        {
            Session session = open();
            playFor(session, 200ms);
            for (int i = 0; i < records; ++i) {
                addRecord(session);
            }
        }
        return lastRun();
    }
    Recording lastRun() const { return loadRecording(state.latestRecording("sampler").value()); }
    std::size_t recordsOnDisk() const {
        const fs::path file = folder / "data/Sampler.pdb";
        return exists(file) ? parsePdb(readFile(file, SIZE_MAX)).items.size() : 0;
    }
    long runsKept() const {
        return std::distance(fs::directory_iterator(state.recordings() / "sampler"), {});
    }

    Workshop folder;
    StateFolder state{folder / "state"};
};

TEST_CASE_FIXTURE(Home, "history run again writes nothing, and nor does watching a recording") {
    const Recording recorded = playAndAdd(1);
    CHECK(recordsOnDisk() == 1);
    fs::remove_all(folder / "data");
    {
        Session replay = open(recorded);
        playFor(replay, 1s);
        replay.seek(0);
        playFor(replay, 1s);
        CHECK(replay.timeline().log().size() == 1);
        replay.leave();
    }
    CHECK(recordsOnDisk() == 0);
    CHECK(runsKept() == 1);
}

TEST_CASE_FIXTURE(Home, "play that goes on from the past is handed what has been earned since") {
    playAndAdd(1);
    std::optional<Session> session;
    const auto start = [&](const Recording& history) {
        session.emplace(Module::read(folder / "game.so"),
                        SessionOptions{history, std::make_shared<Saver>(folder / "data"), state});
    };
    start({});
    playFor(*session, 200ms);
    quickSave(*session);
    const Recording early = inputOf(recordingSoFar(session->timeline()));

    SUBCASE("a quick load") {
        addRecord(*session);
        quickLoad(*session);
    }
    SUBCASE("a rewind") {
        addRecord(*session);
        session->seek(1);
    }
    SUBCASE("a resumed run") {
        addRecord(*session);
        session.reset();
        start(early);
        session->resume();
    }
    SUBCASE("an older second window") {
        playAndAdd(1);
    }
    CHECK(addRecord(*session) == "records 3\n");
    const std::string recording = recordingSoFar(session->timeline());
    session.reset();
    CHECK(recordsOnDisk() == 3);
    CHECK_FALSE(exists(folder / "data/kept"));

    Session replay(testProgram("sampler"), {.history = inputOf(recording)});
    replay.resume();
    CHECK(replay.timeline().log().back().text == "records 3\n");
    CHECK(replay.takeNotices().empty());
}

TEST_CASE_FIXTURE(Home, "taking over someone's recording does not bring their databases") {
    const Recording theirs = playAndAdd(3);
    fs::remove_all(folder / "data");
    Session session = open(theirs);
    session.resume();
    CHECK(addRecord(session) == "records 1\n");
}

TEST_CASE_FIXTURE(Home, "a record that a port overwrites unread is kept") {
    {
        Session older = open();
        playFor(older, 200ms);
        playAndAdd(1);
        type(older, 'O');
        playFor(older, 200ms);
        older.leave();
        CHECK(mentions(older.takeNotices().at(0), "That is safe in"));
    }
    CHECK(parsePdb(folder.bytes("data/kept/Sampler-1.pdb")).items.at(0).data == Bytes{1});
}

TEST_CASE_FIXTURE(Home, "a recording holds only the databases that the run used") {
    playAndAdd(1);
    folder.write("data/AddressDB.pdb",
                 serialisePdb({.name = "AddressDB", .items = {{Bytes(9999)}}}));
    CHECK(playAndAdd(0).start.databases.empty());
    const Recording used = playAndAdd(1);
    REQUIRE(used.start.databases.size() == 1);
    CHECK(databaseNameIn(used.start.databases[0]) == "Sampler");
}

TEST_CASE_FIXTURE(Home, "a game that is left saves, and its run can be resumed as it stood") {
    {
        Session session = open();
        type(session, 'H');
        playFor(session, 500ms);
        SUBCASE("in play") {}
        SUBCASE("while looking back") {
            type(session, 'c');
            playFor(session, 200ms);
            session.seek(0);
        }
        session.leave();
    }
    CHECK(recordsOnDisk() == 1);
    Session resumed = open(lastRun());
    resumed.resume();
    CHECK_FALSE(playFor(resumed, 1s));
    CHECK_FALSE(resumed.state().ending);
}

TEST_CASE_FIXTURE(Home, "the recording on disk follows the run, through rewinds and into a crash") {
    Session session = open();
    type(session, 'c');
    session.play(60s);
    for (const FrameNumber frame : {1100, 511, 256, 3}) {
        session.seek(frame);
        addRecord(session);
        CHECK((lastRun().marks == session.timeline().asRecording().marks));
        CHECK((lastRun().input == session.timeline().history().input));
    }
    type(session, 'n');
    playFor(session, 1s);

    Session replay = open(lastRun());
    CHECK(mentions(playFor(replay, 5s).value_or(""), "null pointer"));
    CHECK(replay.frameNumber() == session.frameNumber());
}

TEST_CASE_FIXTURE(Home,
                  "a game that is left as it hangs keeps what it stored, and its last input") {
    {
        Session session = open({}, [](ShareDone) { return false; });
        session.step();
        type(session, 'w');
        SUBCASE("in its own code") {
            type(session, 'h');
        }
        SUBCASE("in malloc") {
            type(session, 'M');
        }
        CHECK(mentions(session.step().stop.value_or(""), "when it was left"));
    }
    CHECK(recordsOnDisk() == 1);
    CHECK(lastRun().input.size() == 2);
}

TEST_CASE_FIXTURE(Home, "a quick save loads in another session, and after the game has changed") {
    Session first = open();
    playFor(first, 2500ms);
    type(first, 'c');
    playFor(first, 1s);
    first.seek(60);
    quickSave(first);

    Session second = open();
    quickLoad(second);
    CHECK(second.takeNotices() == NoticeList{"Loaded frame 60"});
    CHECK((second.state().frameScreen == first.state().frameScreen));

    build("sampler_rebuilt");
    Session changed = open();
    quickLoad(changed);
    CHECK(mentions(changed.takeNotices().at(1), "at frame 40"));
    CHECK(changed.frameNumber() == 60);
    CHECK(changed.state().frameScreen.pixel({102, 102}));
}

TEST_CASE_FIXTURE(Home, "quick loads push out no earlier run") {
    playAndAdd(0);
    const fs::path earlier = state.latestRecording("sampler").value();
    Session session = open();
    playFor(session, 100ms);
    quickSave(session);
    for (std::size_t i = 0; i < StateFolder::runsKept + 3; ++i) {
        quickLoad(session);
        playFor(session, 100ms);
    }
    CHECK(exists(earlier));
    CHECK(runsKept() == StateFolder::runsKept + 2);
}

TEST_CASE_FIXTURE(Home, "a launch on a full disk leaves no recording for --resume to pick") {
    const Recording earlier = playAndAdd(1);
    Session session = open();
    rlimit ample{};
    getrlimit(RLIMIT_FSIZE, &ample);
    const rlimit full{0, ample.rlim_max};
    std::fflush(nullptr);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    playFor(session, 200ms);
    setrlimit(RLIMIT_FSIZE, &ample);
    std::signal(SIGXFSZ, handler);
    CHECK(mentions(session.takeNotices().at(0), "not being recorded"));
    CHECK(runsKept() == 1);
    CHECK((lastRun() == earlier));
}

TEST_CASE_FIXTURE(Home, "resuming a run that has exited goes to just before its end") {
    Session first = open(inputOf("500 type e\n"));
    playFor(first, 1s);
    REQUIRE(first.state().ending);
    Session second = open(lastRun());
    second.resume();
    playFor(second, 1s);
    CHECK_FALSE(second.state().ending);
}

TEST_CASE_FIXTURE(Home, "a rebuilt game is reloaded at the same frame, and a broken one is not") {
    Session session = open();
    playFor(session, 3s);
    const FrameNumber frame = session.frameNumber();
    const auto reloading = [&] {
        reload(session);
        return session.takeNotices().at(0);
    };

    Bytes half = folder.bytes("game.so");
    half.resize(half.size() / 2);
    folder.write("game.so", half);
    CHECK(mentions(reloading(), "half written"));
    build("bad_start");
    CHECK(mentions(reloading(), "old build runs on"));
    CHECK(session.seek(frame - 1));
    CHECK(session.seek(frame));
    CHECK_FALSE(session.state().frameScreen.pixel({0, 100}));

    build("sampler_rebuilt");
    CHECK(mentions(reloading(), "the first frame to differ is 40"));
    CHECK(session.frameNumber() == frame);
    CHECK(session.state().frameScreen.pixel({0, 100}));
    CHECK((lastRun().marks == session.timeline().asRecording().marks));
}

} // namespace
} // namespace palmkvm::test
