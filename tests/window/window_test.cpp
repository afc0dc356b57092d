#include "handheld/game_list.hpp"
#include "handheld/launcher.hpp"
#include "handheld/resume_offer.hpp"
#include "support/programs.hpp"
#include "window/desktop.hpp"

#include <doctest/doctest.h>

using namespace palmkvm;
using test::Desktop;
using test::mentions;

namespace {

std::string runOf(const std::string& program) {
    return "run " + test::shellWord(test::programPath(program).native());
}

Point pixelOf(const Layout& layout, Point pen) {
    return layout.lcd().origin() + Point{pen.x * layout.scale(), pen.y * layout.scale()};
}

} // namespace

TEST_CASE_FIXTURE(Desktop, "a game starts from the launcher by keys and by pen") {
    open(runOf("echo"));
    awaitOutput("ready");
    xdotool("key Escape");
    awaitTitle("palmkvm");
    xdotool("key Return Right Return"); // a new game, rather than going on
    awaitOutput("ready");

    // A program that does not take system keys survives the arrows, and is ended by Home.
    xdotool("key o");
    awaitOutput("key 111");
    xdotool("key Left Right");
    awaitOutput("key 28\nkey 29");
    const Layout layout(size(), {});
    click(layout.button(Button::home).origin());
    awaitTitle("palmkvm");

    PlayOptions options{.game = test::testProgram("echo")};
    const GameList games(options);
    const std::size_t echo = games.find(test::programPath("echo"));
    Launcher launcher(games.manifests());
    launcher.select(echo);
    click(pixelOf(layout, launcher.cell(echo).origin()));
    click(pixelOf(layout, ResumeOffer::buttonOf(ResumeOffer::Answer::goOn).origin()));
    awaitTitle("Echo - palmkvm");
    CHECK(close() == 0);
}

TEST_CASE_FIXTURE(Desktop, "the shortest taps all arrive, and the pen is exact after a resize") {
    open(runOf("echo"));
    awaitOutput("ready");
    // X11 shows auto-repeat as a release and a press within 2 ms, so one key is not tapped twice.
    xdotool("key --delay 0 F1 Left F3 Prior space A t");
    awaitOutput("key 516\nkey 517\nkey 518\nkey 11\nkey 519\nkey 65\nkey 116\n");

    xdotool("windowsize --sync WINDOW 1133 797");
    const Layout layout({1133, 797}, {});
    REQUIRE(layout.casing() == Casing::wings);
    click(pixelOf(layout, {0, 0}));
    click(pixelOf(layout, {160, 160}) - Point{1, 1});
    click(layout.button(Button::hard2).origin());
    awaitOutput("down 0 0\nup 0 0\ndown 159 159\nup 159 159\nkey 517\n");
    CHECK(close() == 0);
}

TEST_CASE_FIXTURE(Desktop, "Esc leaves a game that has hung or crashed") {
    open(runOf("sampler"));
    awaitTitle("sampler - palmkvm");
    xdotool("key h");
    awaitTitle("sampler (busy) - palmkvm");
    xdotool("key Escape");
    awaitTitle("palmkvm");

    xdotool("key Return");
    awaitTitle("sampler - palmkvm");
    xdotool("key a");
    awaitOutput("key 97");
    xdotool("key d");
    awaitOutput("by zero");
    xdotool("key Escape");
    awaitTitle("palmkvm");
    CHECK(close() == 0);
}

TEST_CASE_FIXTURE(Desktop, "a recording made in the window gives the same frames headless") {
    open(runOf("sampler") + " --record run.rec --screenshot window.pbm");
    xdotool("key c w keydown F2");
    awaitOutput("key 517\nkey 517\nkey 517\n");
    xdotool("keyup F2 key F6 F6 F6 F8 b a");
    awaitOutput("key 97");
    xdotool("key F8");
    REQUIRE(close() == 0);

    const Recording recording = loadRecording(*this / "run.rec");
    CHECK(recording.input.size() >= 4);
    CHECK(recording.markedFrames() > 5);
    run(palmkvm() + " " + runOf("sampler") + " --headless --input run.rec --screenshot again.pbm");
    CHECK(bytes("again.pbm") == bytes("window.pbm"));
}

TEST_CASE_FIXTURE(Desktop, "a game started after an input file is live play, and is saved") {
    write("in", "100 type w\n");
    open(runOf("sampler") + " --input in");
    awaitOutput("records 1");
    xdotool("key ctrl+r w");
    awaitOutput("records 1");
    REQUIRE(close() == 0);
    CHECK(exists(*this / "home/palmkvm/databases/Sampler.pdb"));
    const auto restarted = StateFolder(*this / "home/palmkvm").latestRecording("sampler");
    CHECK(loadRecording(restarted.value()).start.clock != Start::fixedClock);
}

TEST_CASE_FIXTURE(Desktop,
                  "settings changed by key hold in the next window, and captures are kept") {
    open("");
    xdotool("key ctrl+k ctrl+l ctrl+s ctrl+g ctrl+g");
    awaitOutput(".png");
    awaitOutput(".gif");
    REQUIRE(close() == 0);
    CHECK(mentions(text("home/palmkvm/settings.ini"), "look = plain"));
    CHECK(mentions(run("pngtopnm home/palmkvm/captures/launcher-*.png | pnmfile"), "480 by 480"));
    run("giftopnm home/palmkvm/captures/launcher-*.gif");

    open("");
    CHECK(size() == Layout::sizeFor(2, false));
    xdotool("key F12");
    await("the debugger", [&] { return size() == Size{1280, 800}; });
    xdotool("key F12");
    await("its closing", [&] { return size() == Layout::sizeFor(2, false); });
    CHECK(close() == 0);
}

TEST_CASE_FIXTURE(Desktop, "every pane of the debugger can be clicked, and its layout is kept") {
    open("debug " + test::shellWord(PALMKVM_BINARY_DIR "/smear.so") + " --frames 30");
    // The smear, its call, a caller, a variable, a source line, each tab, and last the zoom.
    for (const Point place : std::initializer_list<Point>{{302, 164},
                                                          {150, 505},
                                                          {500, 470},
                                                          {900, 554},
                                                          {600, 650},
                                                          {432, 163},
                                                          {500, 163},
                                                          {1010, 163},
                                                          {1065, 163},
                                                          {1115, 163},
                                                          {950, 163},
                                                          {945, 186}}) {
        click(place);
    }
    const std::string layout = "home/palmkvm/debugger-layout";
    await("the layout", [&] { return std::filesystem::exists(*this / layout); });
    CHECK(mentions(text(layout), "zoom 8"));
    CHECK(close() == 0);
}

TEST_CASE_FIXTURE(Desktop, "every way of leaving gives a game its chance to save") {
    open(runOf("sampler"));
    xdotool("key H a");
    awaitOutput("key 97");
    SUBCASE("Esc") {
        xdotool("key Escape");
        awaitTitle("palmkvm");
    }
    SUBCASE("a restart") {
        xdotool("key ctrl+r");
    }
    SUBCASE("quitting") {}
    REQUIRE(close() == 0);
    CHECK(parsePdb(bytes("home/palmkvm/databases/Sampler.pdb")).items.size() == 1);
}

TEST_CASE_FIXTURE(Desktop, "a key is bound in the window, and a second slot is saved to") {
    open(runOf("echo"));
    awaitOutput("ready");
    xdotool("key ctrl+b Down Down Return w Escape w");
    awaitOutput("key 11\n");
    xdotool("key ctrl+o Right F5");
    REQUIRE(close() == 0);
    CHECK(mentions(text("home/palmkvm/settings.ini"), "\nup = W, Up, PageUp, pad:dpup\n"));
    CHECK(exists(*this / "home/palmkvm/saves/2/echo.rec"));
}

TEST_CASE_FIXTURE(Desktop, "with no display it says so and points to --headless") {
    const Outcome outcome = attempt("env -u DISPLAY -u XDG_RUNTIME_DIR " + palmkvm());
    CHECK(outcome.status == 2);
    CHECK(mentions(outcome.output, "no display"));
    CHECK(mentions(outcome.output, "--headless"));
}

TEST_CASE_FIXTURE(Desktop, "a Java source is watched, installed and resumed, and Space fires") {
    write("Keys.java", R"(
        public class Keys extends com.sun.kjava.Spotlet {
            public static void main(String[] args) {
                new Keys().register(WANT_SYSTEM_KEYS);
                System.out.println("ready");
            }
            int shots;
            public void keyDown(int key) {
                if (key == KEY_HARD4) shots++;
                System.out.println(Words.AGE + " key " + key + " after " + shots);
            }
        })");
    write("Words.java", R"(class Words { static String AGE = "old"; })");
    open("run Keys.java --watch");
    awaitTitle("Keys - palmkvm");
    awaitOutput("ready"); // Space fires only once the game has asked for the buttons
    xdotool("key space shift+space");
    awaitOutput("old key 519 after 1\nold key 32 after 1");

    const auto pressUntil = [&](const std::string& key, const std::string& answer) {
        await(answer, [&] {
            xdotool("key " + key);
            return mentions(output(), answer);
        });
    };
    write("Words.java", R"(class Words { static String AGE = "new"; })");
    pressUntil("Left", "new key 517 after 1");
    CHECK(close() == 0);

    run(palmkvm() + " install Keys.java");
    open("run keys --resume");
    pressUntil("Up", "new key 11 after 1");
    CHECK(close() == 0);
}
