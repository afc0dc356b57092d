// Recorded play. CI runs this from GCC's optimised build and from Clang's sanitised one, so both
// must give the hashes in each game's demo.rec.

#include "debugger/describe.hpp"
#include "support/programs.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

namespace fs = std::filesystem;

fs::path demoOf(const fs::path& game, const char* file) {
    return fs::path(PALMKVM_SOURCE_DIR) / "games" / game.stem() / file;
}

TEST_CASE("each game's demo gives its recorded frames, with every raster variant") {
    REQUIRE_FALSE(shippedGames().empty());
    for (const fs::path& game : shippedGames()) {
        const Workshop folder;
        const auto run = [&](const char* file, const std::string& more) {
            return folder.attempt(fmt::format(
                "{} run {} --headless --input {} {}", shellWord(PALMKVM_BINARY_DIR "/palmkvm"),
                game.stem().native(), shellWord(demoOf(game, file).native()), more));
        };
        // On a mismatch this leaves a picture of the first frame that differs.
        const std::string picture =
            PALMKVM_BINARY_DIR "/tests/games/" + game.stem().native() + ".png";
        INFO(picture, "; if the change is meant, tools/record-demos records the demos again");
        for (const Raster& raster : rasterVariants()) {
            const auto outcome = run("demo.rec", fmt::format("--raster {} --screenshot {}",
                                                             raster.name, shellWord(picture)));
            CHECK_MESSAGE(outcome.status == 0, outcome.output);
        }
        run("demo.input", "--record fresh.rec");
        const Recording fresh = loadRecording(folder / "fresh.rec");
        CHECK((fresh.input == loadRecording(demoOf(game, "demo.rec")).input));
        CHECK(fresh.end >= 60s);
    }
}

TEST_CASE("walking a frame of Warp shows the terrain, then the ship's OR, then its AND") {
    Session session(shippedGame("warp"), {.history = loadRecording(demoOf("warp", "demo.rec"))});
    session.setInspecting(true);
    session.seek(206); // The ship flies level.
    const Inspection& frame = *session.timeline().inspection();
    REQUIRE(frame.calls.size() >= 4);
    CHECK(partDrawn(frame.calls[0]).width() + partDrawn(frame.calls[1]).width() == screenSize);
    CHECK(describeBriefly(frame.calls[2]) == "copy OR");
    CHECK((sourceOf(frame.calls[2]).value().area == Rect::sized(19, 0, 19, 20)));
    CHECK(describeBriefly(frame.calls[3]) == "copy AND");
    CHECK((sourceOf(frame.calls[3]).value().area == Rect::sized(0, 73, 16, 16)));
}

} // namespace
} // namespace palmkvm::test
