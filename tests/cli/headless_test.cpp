#include "support/programs.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace palmkvm::test {
namespace {

struct Shell : Workshop {
    Outcome palmkvm(const std::string& arguments) const {
        return attempt("XDG_DATA_HOME=$PWD/user " + shellWord(PALMKVM_BINARY_DIR "/palmkvm") + ' ' +
                       arguments);
    }
    Outcome headless(const std::string& arguments, const std::string& program = "sampler") const {
        return palmkvm(fmt::format("run {} --headless {}", shellWord(programPath(program).native()),
                                   arguments));
    }
    Outcome play(const std::string& input, const std::string& arguments = "") const {
        write("in", input);
        return headless("--input in " + arguments);
    }
    std::vector<nlohmann::json> trace(const std::string& name) const {
        std::vector<nlohmann::json> frames;
        std::istringstream lines(text(name));
        for (std::string line; std::getline(lines, line);) {
            frames.push_back(nlohmann::json::parse(line));
        }
        return frames;
    }
};

void expect(const Workshop::Outcome& outcome, int status, std::string_view message) {
    CAPTURE(outcome.output);
    CHECK(outcome.status == status);
    CHECK(mentions(outcome.output, message));
}

TEST_CASE_FIXTURE(Shell, "a run ends after its frames, or its input, or when the program exits") {
    expect(headless("--frames 7 --trace t"), 0, "");
    CHECK(trace("t").size() == 7);
    expect(play("0 type a\n1000 type z\n"), 0, "key 97\nkey 122\n");
    expect(play("100 type e\n", "--frames 99 --trace t"), 0, "");
    CHECK(trace("t").size() == 3);
}

TEST_CASE_FIXTURE(Shell, "a trace holds each frame's calls, with text as text") {
    play("60 type ab\n", "--trace t");
    const nlohmann::json frame = trace("t").at(2);
    CHECK(frame["frame"] == 2);
    CHECK(frame["ms"] == 53);
    CHECK(frame["bitmap_writes"] == 1);
    CHECK(frame["calls"][0]["args"].dump() == R"(["\"key\" 97",0,130,1])");
    CHECK(frame["calls"][1]["fn"] == "drawBitmap");
    CHECK(frame["calls"][1]["args"].dump() == "[0,150,16,1]");
    CHECK(frame["calls"][1]["at"].get<std::string>().starts_with("sampler.cpp:"));
}

TEST_CASE_FIXTURE(Shell, "a recording replays to the same frames, from its own start") {
    play("100 press up\n700 release up\n", "--clock 12345 --device FAST --record r --trace first");
    expect(headless("--input r --trace second --record again"), 0, "key 11");
    CHECK(text("first") == text("second"));
    CHECK(text("r") == text("again"));
    expect(headless("--input r --clock 1"), 2, "--device fast --clock 12345");
    expect(headless("--input r", "bad_start"), 2, "of the game \"sampler\"");
    expect(headless("--input r --record ./r"), 2, "would be overwritten");
    expect(headless("--input r --gif r"), 2, "would be overwritten");
}

TEST_CASE_FIXTURE(Shell, "a recording of a game that has changed says where it differs") {
    play("2500 type a\n", "--record r");
    const Outcome outcome = headless("--input r", "sampler_rebuilt");
    expect(outcome, 1, "at frame 40");
    expect(outcome, 1, "key 97");
}

TEST_CASE_FIXTURE(Shell,
                  "no output destroys a file unasked, and all are checked before any is touched") {
    write("g.so", readFile(programPath("sampler"), SIZE_MAX));
    write("notes.txt", "mine");
    run("pbmmake -gray 160 160 | pnmtopng >art.png");
    const std::string again =
        "--frames 3 --record keep.rec --trace t --gif g.gif --screenshot s.png";
    expect(headless(again), 0, "");
    const std::string before = run("cksum g.so notes.txt art.png keep.rec");

    expect(palmkvm("run ./g.so --headless --trace g.so --force"), 2, "it is an input");
    expect(headless("--record a --trace ./a"), 2, "the recording is to be written there too");
    expect(headless("--record keep.rec --gif nodir/x.gif"), 2, "No such file");
    expect(headless("--record keep.rec --trace notes.txt"), 2, "is no earlier trace");
    expect(headless("--screenshot art.png"), 2, "--force");
    CHECK(run("cksum g.so notes.txt art.png keep.rec") == before);
    CHECK_FALSE(exists(*this / "a"));

    expect(headless(again), 0, "");
    expect(headless("--trace notes.txt --force"), 0, "");
}

TEST_CASE_FIXTURE(Shell, "an input file takes screenshots at its times") {
    expect(play("100 screenshot before.pbm\n200 type c\n300 screenshot after.pbm\n"), 0, "");
    const auto square = [&](const char* file) {
        return run(fmt::format("pamcut 100 100 5 1 {} | pnmtoplainpnm | tail -1", file));
    };
    CHECK(square("before.pbm") == "00000\n");
    CHECK(square("after.pbm") == "11111\n");
}

TEST_CASE_FIXTURE(Shell,
                  "a game that saves and then hangs inside malloc keeps its save and recording") {
    expect(play("100 type wM\n", "--data-dir d --record r"), 1, "hangs");
    CHECK(exists(*this / "d/Sampler.pdb"));
    CHECK(loadRecording(*this / "r").input.size() == 2);
}

TEST_CASE_FIXTURE(Shell, "an installed program has a name, until it is uninstalled") {
    const std::string echo = shellWord(programPath("echo").native());
    expect(palmkvm("install " + echo), 0, "Installed echo.");
    expect(palmkvm("list"), 0, "echo        Echo\n");
    expect(palmkvm("run ECHO --headless --record r"), 0, "ready");
    expect(palmkvm("run --headless --input r"), 0, "ready");
    expect(palmkvm("uninstall warp"), 2, "ships with palmkvm");
    expect(palmkvm("uninstall echo"), 0, "Uninstalled");
    expect(palmkvm("run echo --headless"), 2, "no game or file");

    palmkvm("install " + shellWord(programPath("sampler").native()));
    expect(palmkvm("install " + shellWord(programPath("sampler_rebuilt").native())), 0,
           "is kept as");
    CHECK(bytes("user/palmkvm/library/replaced/sampler-1.so") == testProgram("sampler")->image());
}

TEST_CASE_FIXTURE(Shell, "each way of failing exits 1 and names its cause") {
    expect(play("100 type n\n"), 1, "null pointer");
    expect(play("100 type s\n"), 1, "stack overflow");
    expect(play("100 type S\n"), 1, "stack overflow");
    expect(play("100 type x\n"), 1, "IllegalArgumentException: asked to");
    expect(headless("", "bad_start"), 1, "NegativeArraySizeException");
    expect(play("100 type E\n"), 1, "exited with status -2 at sampler.cpp:");
    expect(play("100 type D\n200 end\n"), 1, "Deadlock: thread \"Locker\" waits at sampler.cpp:");
    const Outcome hang = play("100 type h\n");
    expect(hang, 1, "last call at sampler.cpp:");
    expect(hang, 1, "Thread::yield()");
}

TEST_CASE_FIXTURE(Shell, "the recording of a crash shows the crash") {
    expect(play("500 type d\n", "--record r --screenshot s.pbm"), 1, "division by zero");
    CHECK(text("s.pbm").starts_with("P4"));
    expect(headless("--input r"), 1, "division by zero");
}

TEST_CASE_FIXTURE(Shell, "databases last only with a data folder, and a recording never writes") {
    expect(play("100 type w\n"), 0, "records 1");
    CHECK_FALSE(exists(*this / "user"));
    expect(play("100 type w\n", "--data-dir d"), 0, "records 1");
    expect(play("100 type w\n", "--data-dir d --record r"), 0, "records 2");
    expect(headless("--input r --data-dir other"), 0, "records 2");
    CHECK_FALSE(exists(*this / "other"));
}

TEST_CASE_FIXTURE(Shell, "the program says where its files are") {
    expect(palmkvm("where"), 0, "/user/palmkvm/databases\n");
    CHECK(mentions(
        run("HOME=$PWD XDG_DATA_HOME= " + shellWord(PALMKVM_BINARY_DIR "/palmkvm") + " where"),
        "/.local/share/palmkvm/databases\n"));
}

TEST_CASE_FIXTURE(Shell, "the summary gives the costs, and whether OS 3.5 is needed") {
    const Outcome outcome = play("500 type l\n", "--summary");
    expect(outcome, 0, "over budget   1 frames");
    expect(outcome, 0, "not needed");
}

TEST_CASE_FIXTURE(Shell, "a bad call or file exits 2 and names its cause") {
    write("notes.so", std::string("text"));
    expect(palmkvm("run nothing --headless"), 2, "no game or file \"nothing\"");
    expect(palmkvm("run . --headless"), 2, "give the module");
    expect(palmkvm("run notes.so --headless"), 2, "not a module");
    expect(
        palmkvm("run --headless " + shellWord(PALMKVM_BINARY_DIR "/lib/palmkvm/libpalmkvm_api.so")),
        2, "not a palmkvm game");
    expect(headless("demo.input"), 2, "was not expected");
    expect(headless("--frames many"), 2, "--frames");
    expect(headless("--device pilot"), 2, "visor");
    expect(headless("--raster mmx"), 2, "mmx not in {");
    expect(headless("--screenshot s.jpg"), 2, ".png");
    expect(headless("--input missing"), 2, "missing");
    expect(headless("--trace no/such/folder"), 2, "cannot write");
    expect(headless("--frames 9 --record /dev/full"), 2, "No space");
    expect(play("1 lift\n2 jump\n"), 2, "in: line 2");
}

} // namespace
} // namespace palmkvm::test
