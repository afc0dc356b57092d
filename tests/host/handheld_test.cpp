#include "host/handheld.hpp"
#include "support/programs.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>

#include <thread>

using namespace palmkvm;

namespace {

/// A handheld whose data folder cannot be made, since a file is in its way.
struct BlockedDisk : test::Workshop {
    /// Plays the sampler until it has added a record, and gives what it said.
    std::string storeAndLeave() {
        handheld.start(*options.game);
        Session& session = handheld.player()->session();
        test::type(session, 'w');
        test::playFor(session, 200ms);
        std::string said = session.timeline().log().at(0).text;
        handheld.leave();
        return said;
    }

    std::filesystem::path obstacle = write("in-the-way", "");
    WindowOptions options{.game = Module(test::programPath("sampler")),
                          .session = {.saver = std::make_shared<Saver>(obstacle / "data")}};
    std::string lastNotice;
    Handheld handheld{options,
                      {.sessionChanged = [](Session*) {},
                       .notify = [this](std::string notice) { lastNotice = std::move(notice); }}};
};

} // namespace

TEST_CASE_FIXTURE(BlockedDisk,
                  "a write that the disk refuses outlasts its game, and is tried again") {
    CHECK(storeAndLeave() == "records 1\n");
    CHECK(storeAndLeave() == "records 2\n");
    CHECK_THROWS_WITH(handheld.saveAll(), doctest::Contains("in-the-way"));

    std::filesystem::remove(obstacle);
    std::this_thread::sleep_for(Saver::period);
    handheld.update(HostClock::now(), {});
    CHECK(lastNotice == "\"Sampler\" is saved now.");
    CHECK(parsePdb(bytes("in-the-way/data/Sampler.pdb")).items.size() == 2);
}
