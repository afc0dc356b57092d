// Players' saves and recordings replay their input, so the same input must go on reaching the same
// score. Drawing takes device time, so even a change to the art can break that.

#include "device/pdb.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace palmkvm::test {
namespace {

struct Released {
    const char* game;
    const char* database;
    int leavingMillis;
    int score;
    int level;
};

/// What palmkvm 1.1.0 saves when Home is pressed at the end of each demo.input.
constexpr Released released[] = {{"warp", "Warp_Scores.pdb", 90'051, 29'830, 2},
                                 {"ladder", "Ladder_Scores.pdb", 175'141, 23'440, 4},
                                 {"webtrouble", "WebTrouble_Scores.pdb", 180'051, 14'091, 3},
                                 {"iceblox", "Iceblox_Scores.pdb", 180'101, 7'900, 6}};

int numberAt(const Bytes& bytes, std::size_t offset, std::size_t size) {
    int number = 0;
    for (std::size_t i = 0; i < size; ++i) {
        number = number << 8 | bytes.at(offset + i);
    }
    return number;
}

TEST_CASE("each demo reaches the score and the level that it did in 1.1.0") {
    for (const Released& each : released) {
        const std::string game = each.game;
        CAPTURE(game);
        const Workshop folder;
        std::ostringstream input;
        input << std::ifstream(PALMKVM_SOURCE_DIR "/games/" + game + "/demo.input").rdbuf()
              << each.leavingMillis << " press home\n"
              << each.leavingMillis + 2000 << " end\n";
        folder.write("play.input", input.str());
        folder.run(fmt::format("{} run {} --headless --input play.input --data-dir .",
                               shellWord(PALMKVM_BINARY_DIR "/palmkvm"), game));

        // The player's is the one entry that has a level.
        const Bytes table = parsePdb(folder.bytes(each.database)).items.at(0).data;
        std::size_t entry = 12;
        while (numberAt(table, entry + 12, 2) == 0) {
            entry += 14;
        }
        CHECK(numberAt(table, entry + 8, 4) == each.score);
        CHECK(numberAt(table, entry + 12, 2) == each.level);
        CHECK(numberAt(table, 2, 2) == each.level);
    }
}

} // namespace
} // namespace palmkvm::test
