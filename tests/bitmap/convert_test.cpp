#include "pictures.hpp"

#include "bitmap/convert.hpp"

namespace palmkvm::bitmap {
namespace {

struct ConvertShop : Workshop {
    ConvertShop() {
        savePicture(*this / "ship.png", ship);
        savePicture(*this / "wall.gif", wall);
    }
    Converted convert(const std::vector<std::string>& inputs, const std::string& output,
                      Conversion job = {}) const {
        for (const std::string& input : inputs) {
            job.inputs.push_back(*this / input);
        }
        job.output = *this / output;
        return bitmap::convert(job);
    }
    Picture load(const std::string& name) const { return loadPicture(*this / name); }

    const Picture ship = drawn({" # ", "#.#"});
    const Picture wall = drawn({"#.", ".#"});
};

TEST_CASE_FIXTURE(ConvertShop, "a picture goes to a C++ header and back, transparency and all") {
    convert({"ship.png"}, "ship.hpp");
    convert({"wall.gif"}, "wall.hpp");
    CHECK(text("wall.hpp").find("wall{\n    2, 2, 2, 0, 0, 0, 0, 0,\n    -32768,\n    16384,\n}") !=
          std::string::npos);
    convert({"ship.hpp"}, "ship.xpm");
    convert({"wall.hpp"}, "wall.palm");
    CHECK(load("ship.xpm") == ship);
    CHECK(load("wall.palm") == wall);

    convert({"ship.hpp"}, "halves");
    CHECK(load("halves/shipOr.png") == drawn({".#.", "#.#"}));
    CHECK(load("halves/shipAnd.png") == drawn({"###", "#.#"}));
}

TEST_CASE_FIXTURE(ConvertShop, "lost transparency is noted, and a pair of files keeps it") {
    CHECK(convert({"ship.png"}, "ship.palm").notes.size() == 1);
    CHECK(convert({"ship.png"}, "ship.pbm", {.pair = true}).notes.empty());
    CHECK(load("ship_or.pbm") == ship.orImage());
    CHECK(load("ship_and.pbm") == ship.andImage());
}

TEST_CASE_FIXTURE(ConvertShop, "several pictures are packed into a sheet with named rectangles") {
    CHECK(convert({"ship.png", "wall.gif"}, "all.png").rectangles ==
          std::vector<std::string>{"ship OR: 3x2 at 0,0, offset 0,0",
                                   "ship AND: 1x1 at 5,0, offset 1,1",
                                   "wall: 2x2 at 3,0, offset 0,0"});
    CHECK(load("all.png").cropped(Rect::sized(0, 0, 5, 2)) == drawn({".#.#.", "#.#.#"}));
    convert({"ship.png", "wall.gif"}, "all.hpp");
    CHECK(text("all.hpp").find("::kvm::Tile wall{3, 0, 2, 2};") != std::string::npos);
}

TEST_CASE_FIXTURE(ConvertShop, "Java's bitmaps go into a folder, in the format asked for") {
    write(
        "Game.JAVA",
        "a = new Bitmap(1, new byte[] {1}); b = new Bitmap(1, new byte[] {2}); c = new Bitmap(d);");
    const Converted result = convert({"Game.JAVA"}, "new/art", {.format = "xpm"});
    CHECK(result.written == std::vector{*this / "new/art/a.xpm", *this / "new/art/b.xpm"});
    CHECK(result.notes.size() == 1);
    CHECK(load("new/art/b.xpm") == drawn({"......#."}));
    CHECK_THROWS_WITH(convert({"Game.JAVA"}, "one.png"), Contains("holds 2 bitmaps"));
}

TEST_CASE_FIXTURE(ConvertShop, "each kind of input is known without its name") {
    run("cp ship.png ship.java && echo tile wall.gif >sheet.txt");
    write("source", "a = new Bitmap(1, new byte[] {1});");
    convert({"ship.java"}, "a.xpm");
    convert({"source"}, "b.xpm");
    convert({"sheet.txt"}, "c.xpm");
    CHECK(load("a.xpm") == ship);
    CHECK(load("b.xpm") == drawn({".......#"}));
    CHECK(load("c.xpm").cropped(wall.bounds()) == wall);

    convert({"ship.java", "wall.gif"}, "each/");
    CHECK(load("each/ship.png") == ship);
    CHECK(load("each/wall.png") == wall);
}

TEST_CASE_FIXTURE(ConvertShop, "art and source are replaced only by force") {
    write("pong.hpp", "class Pong {};");
    CHECK_THROWS_WITH(convert({"ship.png"}, "pong.hpp"), Contains("--force"));
    CHECK_THROWS_WITH(convert({"ship.png"}, "wall.gif"), Contains("--force"));
    CHECK(text("pong.hpp") == "class Pong {};");
    CHECK(load("wall.gif") == wall);

    convert({"ship.png"}, "pong.hpp", {.force = true});
    convert({"wall.gif"}, "pong.hpp"); // by now a generated header
    CHECK(text("pong.hpp").find("wall{") != std::string::npos);
    convert({"ship.png"}, "wall.gif", {.force = true});
    convert({"ship.png"}, "wall.gif"); // which changes nothing
    CHECK(load("wall.gif") == ship);
    CHECK_THROWS_WITH(convert({"ship.png"}, "ship.png", {.force = true}), Contains("is an input"));
}

TEST_CASE_FIXTURE(ConvertShop, "where one output is refused, none is written") {
    write("Game.java", "a = new Bitmap(1, new byte[] {1}); b = new Bitmap(1, new byte[] {2});");
    run("mkdir art && pbmmake -gray 8 1 | pnmtopng >art/b.png && cp art/b.png drawn.png");
    CHECK_THROWS_WITH(convert({"Game.java"}, "art"), Contains("b.png: it exists"));
    CHECK(run("ls art && cmp art/b.png drawn.png") == "b.png\n");

    run("cp drawn.png half_and.png");
    CHECK_THROWS_WITH(convert({"ship.png"}, "half.png", {.pair = true}), Contains("--force"));
    CHECK_FALSE(exists(*this / "half_or.png"));
}

TEST_CASE_FIXTURE(ConvertShop, "two sources' bitmaps of one name are both kept") {
    write("Small.java",
          "bitmap = new Bitmap(1, new byte[] {1}); own = new Bitmap(1, new byte[] {7});");
    write("Large.java", "bitmap = new Bitmap(1, new byte[] {3});");
    for (const std::string format : {"png", "palm", "hpp"}) {
        for (int round = 0; round < 2; ++round) {
            convert({"Small.java"}, format, {.format = format});
            CHECK(convert({"Large.java"}, format, {.format = format}).notes.size() == 1);
        }
        CHECK(run("LC_ALL=C ls " + format) ==
              fmt::format("Large_bitmap.{0}\nbitmap.{0}\nown.{0}\n", format));
    }
    CHECK(load("png/bitmap.png") == drawn({".......#"}));
    CHECK(load("png/Large_bitmap.png") == drawn({"......##"}));

    convert({"Small.java", "Large.java"}, "both");
    CHECK(run("LC_ALL=C ls both") == "Large_bitmap.png\nSmall_bitmap.png\nown.png\n");
}

TEST_CASE_FIXTURE(ConvertShop, "a bad call is refused, and no picture is lost") {
    write("Empty.java", "class Empty {}");
    write("broken.png", "not a picture");
    CHECK_THROWS_WITH(convert({"ship.png"}, "./ship.png"), Contains("is an input"));
    CHECK_THROWS_WITH(convert({"ship.png", "wall.gif"}, "broken.png"), Contains("exists"));
    CHECK_THROWS_WITH(convert({"broken.png"}, "wall.gif"), Contains("broken.png: "));
    CHECK_THROWS_WITH(convert({"ship.png"}, "ship.jpg"), Contains("must end in"));
    write("noise", Bytes(200, 0));
    CHECK_THROWS_WITH(convert({"noise"}, "ship.gif"), Contains("noise: it is no picture"));
    CHECK_THROWS_WITH(convert({"Empty.java"}, "art"), Contains("found no bitmap"));
    CHECK(load("ship.png") == ship);
    CHECK(load("wall.gif") == wall);
}

} // namespace
} // namespace palmkvm::bitmap
