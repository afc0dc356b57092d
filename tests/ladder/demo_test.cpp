#include "session.hpp"

#include <doctest/doctest.h>

#include <fstream>

namespace ladder::test {

// After a change to the game: test_ladder --no-skip -tc='write demo.input', then record it again.
TEST_CASE("write demo.input" * doctest::skip()) {
    Session session(Style::greedy);
    while (session.climb().highestReached() < firstFloorOf(5) + 1) {
        session.playFrame();
    }
    REQUIRE(session.climb().lives() >= 3);
    std::ofstream(PALMKVM_SOURCE_DIR "/games/ladder/demo.input")
        << "# The first four departments, played by the bot in tests/ladder.\n"
        << session.script();
}

} // namespace ladder::test
