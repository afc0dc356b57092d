#include "pictures.hpp"

#include "bitmap/names.hpp"
#include "bitmap/sheet.hpp"

namespace palmkvm::bitmap {
namespace {

/// What a sprite's two copies leave on a ground of one ink.
Picture drawnOn(Ink ground, const Sheet& sheet, const SheetEntry& entry, int cell) {
    Picture screen(entry.cell.width(), entry.cell.height(), ground);
    for (const Ink ink : {Ink::black, Ink::white}) {
        const PlacedImage& image = entry.images.at(2 * cell + (ink == Ink::black ? 0 : 1));
        for (int y = 0; y < image.place.height(); ++y) {
            for (int x = 0; x < image.place.width(); ++x) {
                if (sheet.picture[image.place.origin() + Point{x, y}] == ink) {
                    screen[image.offset + Point{x, y}] = ink;
                }
            }
        }
    }
    return screen;
}

struct SheetShop : Workshop {
    void picture(const std::string& name, const Picture& pixels) const {
        savePicture(*this / name, pixels);
    }
    Sheet pack(std::string_view text) const { return loadSheet(write("a.sheet", text)); }
};

TEST_CASE_FIXTURE(SheetShop,
                  "every cell of a packed sheet draws as its picture, on either ground") {
    std::mt19937 random(4);
    for (int round = 0; round < 10; ++round) {
        std::vector<Picture> strips;
        std::string text;
        for (int i = 0; i < 8; ++i) {
            const int width = 1 + static_cast<int>(random() % 24),
                      height = 1 + static_cast<int>(random() % 24);
            picture(fmt::format("s{}.xpm", i),
                    strips.emplace_back(randomPicture(random, 2 * width, 2 * height, true)));
            text += fmt::format("sprite s{}.xpm cell={}x{}\n", i, width, height);
        }
        const Sheet sheet = pack(text);
        for (std::size_t i = 0; i < strips.size(); ++i) {
            const SheetEntry& entry = sheet.entries.at(i);
            for (int cell = 0; cell < 4; ++cell) {
                const Picture expected = strips[i].cropped(entry.cell.moved(
                    {cell % 2 * entry.cell.width(), cell / 2 * entry.cell.height()}));
                CHECK(drawnOn(Ink::white, sheet, entry, cell) == expected.orImage());
                CHECK(drawnOn(Ink::black, sheet, entry, cell) == expected.andImage());
            }
        }
    }
}

TEST_CASE_FIXTURE(SheetShop, "images are trimmed, pinned and stored once") {
    picture("ship.png", drawn({"     ", "  ## ", " #..#"}));
    picture("twins.png", drawn({"#.#."}));
    const Sheet sheet =
        pack("sprite ship.png or=19,0 and=0,73\ntile twins.png cell=2x1\nspace a 2x1\nspace b 2x1");
    CHECK(sheet.entries[0].images[0].place == Rect::sized(19, 0, 4, 2));
    CHECK(sheet.entries[0].images[0].offset == Point{1, 1});
    CHECK(sheet.entries[0].images[1].place == Rect::sized(0, 73, 2, 1));
    CHECK(sheet.entries[0].images[1].offset == Point{2, 2});
    CHECK(sheet.entries[1].images[0].place == sheet.entries[1].images[1].place);
    CHECK(sheet.entries[2].images[0].place != sheet.entries[3].images[0].place);
    CHECK(sheet.picture.height() == 74);
}

TEST_CASE_FIXTURE(SheetShop, "a sheet keeps its base's images where they were") {
    picture("small.png", drawn({"#."}));
    picture("large.png", Picture(150, 100, Ink::black));
    const Sheet base = loadSheet(write("base.sheet", "tile small.png"));
    const Sheet sheet = pack("base base.sheet\ntile large.png");
    CHECK(sheet.entries.at(0).images[0].place == base.entries[0].images[0].place);
    CHECK(sheet.picture.cropped(base.entries[0].images[0].place) == drawn({"#."}));
    CHECK(sheet.picture.cropped(sheet.entries.at(1).images[0].place) ==
          Picture(150, 100, Ink::black));
    CHECK(sheet.sources.size() == 4);
    CHECK_THROWS_WITH(pack("base a.sheet"), Contains("ring"));
}

TEST_CASE_FIXTURE(SheetShop,
                  "the window can be filled to the last pixel, and then says what does not fit") {
    const std::string full = "space a 100x160\nspace b 60x60\nspace c 30x100\nspace d 30x100\n";
    CHECK(pack(full).room.freePixels() == 0);
    CHECK_THROWS_WITH(pack(full + "space crumb 1x2"), Contains("do not fit:\n  crumb (1x2)"));
}

TEST_CASE_FIXTURE(SheetShop, "a sheet is read as people type it") {
    picture("Big Bat.png", drawn({"# . ", " #. "}));
    const Sheet clean = pack("sprite \"Big Bat.png\" cell=2x2 or=3,4");
    const Sheet typed = pack(
        "\xEF\xBB\xBF# bats\r\n\r\n  Sprite\t\"Big Bat.png\"  CELL = 2 X 2  Or=3, 4 # wings\r\n");
    CHECK(typed.picture == clean.picture);
    CHECK(pack("# bats\rsprite \"Big Bat.png\" cell=2x2 or=3,4\r").picture == clean.picture);
    CHECK(typed.entries.at(0).name == "bigBat");
}

TEST_CASE_FIXTURE(SheetShop, "a slip in a sheet is named with its line") {
    picture("a.png", drawn({"#.#"}));
    CHECK_THROWS_WITH(pack("\nsprit a.png"), Contains("a.sheet: line 2: a line opens with"));
    CHECK_THROWS_WITH(pack("tile a.png or=1,1"), Contains("\"or\" is no option here"));
    CHECK_THROWS_WITH(pack("tile a.png cell=2x1"), Contains("no whole number of 2x1 cells"));
    CHECK_THROWS_WITH(pack("tile a.png cell=0x1"), Contains("holds nothing"));
    CHECK_THROWS_WITH(pack("tile a.png at=158,0"), Contains("cannot be at 158,0"));
    CHECK_THROWS_WITH(pack("tile a.png at=0,0\nspace b 1x1 at=2,0"),
                      Contains("line 2: b (1x1) cannot be"));
    CHECK_THROWS_WITH(pack("tile a.png\nsprite a.png"), Contains("the name a is taken"));
    CHECK_THROWS_WITH(pack("tile missing.png"), Contains("missing.png: No such file"));
}

TEST_CASE("any file's name becomes a C++ name") {
    CHECK(identifierOf("art/life_icon.xpm") == "lifeIcon");
    CHECK(identifierOf("TITLE-PAGE.PNG") == "titlePage");
    CHECK(identifierOf("BigBoss.gif") == "bigBoss");
    CHECK(identifierOf("_café 2.gif") == "caf2");
    CHECK(identifierOf("é.gif") == "picture");
    CHECK(identifierOf("1up.png") == "_1up");
    CHECK(identifierOf("switch.png") == "switch_");
    CHECK(identifierOf("a\"; int b.png") == "aIntB");
}

} // namespace
} // namespace palmkvm::bitmap
