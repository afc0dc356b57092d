#include "pictures.hpp"

#include "bitmap/input.hpp"
#include "originals/prc.hpp"
#include "support/java.hpp"

#include <map>

namespace palmkvm::bitmap {
namespace {

using Pictures = std::map<std::string, Picture>;

constexpr const char* gameSource = R"(package demo;
import com.sun.kjava.Bitmap;
interface Art { byte[] WALL = {(byte) 0xF0, 0, 0x0F, 1}; }
class Ship { Bitmap bitmap = new Bitmap(new short[] {2, 1, 2, 0, 0, 0, 0, 0, 0x4000}); }
public class Game implements Art {
    static short wide = 2;
    static short[] table = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    static short[] passed = {3, 1, 2, 0, 0, 0, 0, 0, (short) 0xA000};
    static byte[][] frames = {{1}, {2}};
    Bitmap bitmap = new Bitmap(new short[] {2, 1, 2, 0, 0, 0, 0, 0, (short) 0x8000});
    Bitmap[] shown = {new Bitmap((short) 1, new byte[] {4}), null, null};

    Game(int count) {
        short one = 1;
        for (int i = 0; i < count; ++i) shown[i + 1] = new Bitmap(one, frames[i]);
        shown[0] = new Bitmap(wide, WALL);
        byte[] local = {8};
        new Bitmap(one, local);
        local = new byte[] {16, 0};
        new Bitmap((short) 2, local);
    }
    void computed(short width, byte b) {
        new Bitmap((short) 1, new byte[] {1, b});
        new Bitmap((short) 1, new byte[] {1, (byte) hashCode(), 3});
        new Bitmap((short) 1, new byte[] {1, (byte) (b > 0 ? 1 : 2), 3});
        if (b > 0) width = 1;
        new Bitmap(width, new byte[] {1});
        short[] filled = new short[9];
        filled[0] = 16; filled[1] = 1; filled[2] = 2;
        System.arraycopy(table, 0, filled, 8, 1);
        new Bitmap(filled);
    }
})";

Pictures picturesIn(const Extraction& found) {
    Pictures pictures;
    for (const NamedPicture& each : found.pictures()) {
        pictures[each.name] = each.picture;
    }
    return pictures;
}

TEST_CASE("the Bitmaps in compiled classes are found, in each form that classes come in") {
    const Workshop shop;
    const char* compiler = nullptr;
    SUBCASE("ecj") {
        compiler = test::ecjForCldc;
    }
    SUBCASE("javac") {
        compiler = test::javacFor8;
    }
    originals::Original game{.name = "Game",
                             .title = "Game",
                             .mainClass = "demo/Game",
                             .archive =
                                 test::compileJava(shop, {{"Game.java", gameSource}}, compiler)};
    std::vector<Input> classFiles;
    for (const auto& [name, bytes] : game.archive.classes) {
        classFiles.emplace_back(shop / ("classes/" + name + ".class"));
    }
    shop.run(R"(cd classes && perl -MIO::Compress::Zip=zip -e 'zip([<demo/*>], "../game.jar")')");
    shop.write("game.prc", serialisePrc(game));

    const Pictures expected{{"Game_bitmap", drawn({"#."})},
                            {"Ship_bitmap", drawn({".#"})},
                            {"WALL", drawn({"####............", "....####.......#"})},
                            {"frames", drawn({".......#"})},
                            {"frames_2", drawn({"......#."})},
                            {"shown", drawn({".....#.."})},
                            {"local", drawn({"....#..."})},
                            {"local_2", drawn({"...#............"})},
                            {"passed", drawn({"#.#"})}};
    for (const std::vector<Input>& inputs : {classFiles,
                                             {Input(shop / "game.jar")},
                                             {Input(shop / "game.prc")},
                                             {Input(shop / "classes")}}) {
        INFO(inputs[0].path.string());
        const Extraction found = extractFrom(inputs, {});
        CHECK(picturesIn(found) == expected);
        REQUIRE(found.skipped().size() == 5);
        CHECK(found.skipped()[0].ends_with("Game, line 23: this Bitmap is not made of constants"));
    }

    // Damage is reported or harmless, and spoils no other class.
    std::mt19937 random(7);
    const Bytes whole = game.archive.classes["demo/Game"];
    for (int round = 0; round < 200; ++round) {
        Bytes& damaged = game.archive.classes["demo/Game"] = whole;
        damaged[random() % whole.size()] = static_cast<std::uint8_t>(random());
        const Pictures found = picturesIn(extractFromClasses(game.archive.classes));
        CHECK((found.contains("Ship_bitmap") || found.at("bitmap") == drawn({".#"})));
    }
}

TEST_CASE("a name from a class cannot lead out of the folder") {
    Extraction found;
    found.add(
        "../../x", {}, [] { return Picture(1, 1); }, "/etc");
    CHECK(found.pictures().at(0).qualifiedName() == "_etc__.._.._x");
}

} // namespace
} // namespace palmkvm::bitmap
