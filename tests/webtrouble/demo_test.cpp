#include "session.hpp"

#include <doctest/doctest.h>

#include <fstream>

namespace webtrouble::test {

// Run it with `test_webtrouble --no-skip --test-case='write the demo'`.
TEST_CASE("write the demo" * doctest::skip()) {
    Session session;
    Bot bot(5);
    session.start();
    while (session.device.machine().now() < 180s) {
        session.step(bot);
    }
    REQUIRE(session.round().tally().lives == 3);
    REQUIRE(session.round().level() >= 3);

    std::ofstream file(PALMKVM_SOURCE_DIR "/games/webtrouble/demo.input");
    file << "# The tests' bot plays the first levels. docs/webtrouble.md says how to remake this.\n"
         << session.script();
    CHECK(file.flush().good());
}

} // namespace webtrouble::test
