#include "handheld/handheld.hpp"
#include "support/programs.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>

using namespace palmkvm;

namespace {

/// A handheld whose data folder cannot be made, since a file is in its way.
struct BlockedDisk : test::Workshop {
    /// Plays the sampler until it has added a record, and gives what it said.
    std::string storeAndLeave() {
        handheld.start(options.game);
        Session& session = handheld.player()->session();
        test::type(session, 'w');
        test::playFor(session, 200ms);
        std::string said = session.timeline().log().at(0).text;
        handheld.leave();
        return said;
    }

    std::filesystem::path obstacle = write("in-the-way", "");
    PlayOptions options{.game = test::testProgram("sampler"),
                        .session = {.saver = std::make_shared<Saver>(obstacle / "data")}};
    std::string lastNotice;
    Handheld handheld{options,
                      {.playerChanged = [](Player*) {},
                       .notify = [this](std::string notice) { lastNotice = std::move(notice); }}};
};

} // namespace

TEST_CASE_FIXTURE(BlockedDisk,
                  "a write that the disk refuses outlasts its game, and is tried again") {
    CHECK(storeAndLeave() == "records 1\n");
    CHECK(storeAndLeave() == "records 2\n");
    CHECK_THROWS_WITH(handheld.saveAll(), doctest::Contains("in-the-way"));

    std::filesystem::remove(obstacle);
    handheld.update(HostClock::now() + Saver::period, {});
    CHECK(lastNotice == "\"Sampler\" is saved now.");
    CHECK(parsePdb(bytes("in-the-way/data/Sampler.pdb")).items.size() == 2);
}

TEST_CASE("a program that is dropped on the launcher is installed, and Enter starts it") {
    const test::Workshop shop;
    PlayOptions options{.library = Library(shop / "library")};
    std::string notice;
    Handheld handheld(options, {.playerChanged = [](Player*) {},
                                .notify = [&](std::string text) { notice = std::move(text); }});
    handheld.receive(shop.write("notes.txt", "hello"));
    CHECK(test::mentions(notice, "Not installed: "));

    handheld.receive(shop.write("download (1)", test::testProgram("echo")->image()));
    CHECK(notice == "Installed echo.");
    std::filesystem::remove(shop / "download (1)");
    handheld.input(input::Stroke{input::Stroke::newline});
    REQUIRE(handheld.player() != nullptr);
    CHECK(handheld.player()->session().manifest().title == "Echo");
}

TEST_CASE("the launcher offers to go on with a game that was left, but not one that has quit") {
    const test::Workshop shop;
    PlayOptions options{.game = test::testProgram("sampler"),
                        .session = {.stateFolder = StateFolder(shop / "state")}};
    Handheld handheld(options,
                      {.playerChanged = [](Player*) {}, .notify = [](const std::string&) {}});
    const input::Stroke enter{input::Stroke::newline};
    handheld.start(options.game);
    test::playFor(handheld.player()->session(), 1s);
    const FrameNumber frame = handheld.player()->session().frameNumber();
    SUBCASE("by Esc") {}
    SUBCASE("by Home") {
        handheld.input(input::Press{Button::home});
        test::playFor(handheld.player()->session(), 1s);
    }
    handheld.leave();
    handheld.input(enter);
    REQUIRE(handheld.player() == nullptr);
    handheld.input(enter);
    REQUIRE(handheld.player() != nullptr);
    Session& resumed = handheld.player()->session();
    CHECK(resumed.frameNumber() == frame);
    test::playFor(resumed, 1s);
    CHECK_FALSE(resumed.state().ending);

    test::type(resumed, 'e');
    test::playFor(resumed, 1s);
    handheld.leave();
    handheld.input(enter);
    REQUIRE(handheld.player() != nullptr);
    CHECK(handheld.player()->session().frameNumber() == -1);
}
