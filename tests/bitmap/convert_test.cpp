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

TEST_CASE_FIXTURE(ConvertShop, "a bad call is refused, and no picture is lost") {
    write("Empty.java", "class Empty {}");
    write("broken.png", "not a picture");
    CHECK_THROWS_WITH(convert({"ship.png"}, "./ship.png"), Contains("is an input"));
    CHECK_THROWS_WITH(convert({"ship.png", "ship.png"}, "wall.gif"), Contains("exists"));
    CHECK_THROWS_WITH(convert({"broken.png"}, "wall.gif"), Contains("broken.png: "));
    CHECK_THROWS_WITH(convert({"ship.png"}, "ship.jpg"), Contains("must end in"));
    CHECK_THROWS_WITH(convert({"ship.txt"}, "ship.gif"), Contains("must end in"));
    CHECK_THROWS_WITH(convert({"Empty.java"}, "art"), Contains("found no bitmap"));
    CHECK(load("ship.png") == ship);
    CHECK(load("wall.gif") == wall);
}

} // namespace
} // namespace palmkvm::bitmap
