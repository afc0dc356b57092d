#include "pictures.hpp"

#include "bitmap/constants.hpp"
#include "bitmap/input.hpp"

namespace palmkvm::bitmap {
namespace {

using Names = std::vector<std::string>;

Names namesIn(const Extraction& found) {
    Names names;
    for (const NamedPicture& each : found.pictures()) {
        names.push_back(each.name);
    }
    return names;
}

Constants::Value valueOf(std::string_view expression) {
    const std::vector<Token> tokens = tokenize(expression);
    const Token* at = tokens.data();
    return Constants().evaluate(at);
}

TEST_CASE("constants are worked out as Java does") {
    CHECK(valueOf("0x7F + 010 + 0b11 + 1_000L + 'A'") == 127 + 8 + 3 + 1000 + 65);
    CHECK(valueOf("(byte) 0xFF") == -1);
    CHECK(valueOf("(short) 0x8000 >> 4") == -2048);
    CHECK(valueOf("-1 >>> 28") == 15);
    CHECK(valueOf("1 | 2 << 3 & ~8 ^ 4") == (1 | (((2 << 3) & ~8) ^ 4)));
    CHECK(valueOf("10 - 3 - 2 * (1 + 1)") == 3);
    CHECK(valueOf("0x80000000 / -1") == INT32_MIN);
    for (const std::string& bad :
         Names{"1 / 0", "09", "0x", "(1", "unknown", "", std::string(100'000, '(')}) {
        CHECK_FALSE(valueOf(bad));
    }
}

TEST_CASE("Warp's life icon comes out of Java word for word") {
    const Extraction found = extractFromSource(R"(
        static Bitmap life = new Bitmap(new short[] {15, 15, 2, 0, 0, 0, 0, 0, // header; {
            4032, 4400, 8462, 16642, 16670, -31788, -31532, (short) 0x85D4 /* , 7 */, -30764,
            -31788, 16670, 20802, 11182, 5488, 4032,});)");
    REQUIRE(namesIn(found) == Names{"life"});
    CHECK(toWords(found.pictures()[0].picture) ==
          Words{15,     15,     2,     0,     0,     0,      0,      0,
                4032,   4400,   8462,  16642, 16670, -31788, -31532, -31276,
                -30764, -31788, 16670, 20802, 11182, 5488,   4032});
}

TEST_CASE("byte arrays take their width from the constructor, wherever it stands") {
    const Extraction found = extractFromSource(R"(
        class Art {
            Art() { ball = new com.sun.kjava.Bitmap((short) Art.WIDE, this.BALL); }
            static final byte BALL[] = {(byte) 0xFF, -1, 0x0F, (byte) 0xf0};
            static final short WIDE = HALF * 2, HALF = 1;
            Bitmap dot = new Bitmap((short) 1, new byte[] {-128, 1});
            String text = "new Bitmap(new short[] {8, 1, 2, 0, 0, 0, 0, 0, 1});";
        })");
    REQUIRE(namesIn(found) == Names{"BALL", "dot"});
    CHECK(found.pictures()[0].picture == drawn({"################", "....########...."}));
    CHECK(found.pictures()[1].picture == drawn({"#.......", ".......#"}));
    CHECK(found.skipped().empty());
}

TEST_CASE("a width in a variable is the one last put there") {
    const Extraction found = extractFromSource("w = 1; a = new Bitmap(w, new byte[] {1, 2}); w = "
                                               "2; b = new Bitmap(w, new byte[] {1, 2});");
    CHECK(found.pictures().at(0).picture.width() == 8);
    CHECK(found.pictures().at(1).picture.width() == 16);
}

TEST_CASE("each frame of an animation is found, however it is declared") {
    const Extraction found = extractFromSource(R"(
        byte[][] walk = {{1}, {2}};
        void load() {
            for (int i = 0; i < 2; i++) { frames[i] = new Bitmap((short) 1, walk[i]); }
            run[0] = new byte[] {4};
            run[1] = new byte[] {8};
            for (int i = 0; i < 2; i++) { more[i] = new Bitmap((short) 1, run[i]); }
            Bitmap[] doors = {new Bitmap((short) 1, new byte[] {16}), new Bitmap((short) 1, new byte[] {32})};
        }
        Bitmap a() { byte[] data = {64}; return new Bitmap((short) 1, data); }
        Bitmap b() { byte[] data = {-128}; return new Bitmap((short) 1, data); })");
    REQUIRE(namesIn(found) ==
            Names{"walk", "walk_2", "run", "run_2", "doors", "doors_2", "data", "data_2"});
    for (int i = 0; i < 8; ++i) {
        CHECK(packedRow(found.pictures()[i].picture, 0)[0] == 1 << i);
    }
}

TEST_CASE("an array with a header needs no constructor, and other tables are passed over") {
    const Extraction found = extractFromSource(R"(
        short[] sine = {0, 12, 25, 37, 49, 60, 71, 81, 90, 98};
        short[] map = {1, 1, 2, 0, 1, 0, 0, 3, 1, 1};
        short[] star = {3, 1, 2, 0, 0x0101, 0, 0, 0, 0x4000};)");
    REQUIRE(namesIn(found) == Names{"star"});
    CHECK(found.pictures()[0].picture == drawn({".#."}));
}

TEST_CASE("a Bitmap that cannot be read is named with its line and cause") {
    const Extraction found =
        extractFromSource("a = new Bitmap(new short[1448]);\n"
                          "b = new Bitmap(new short[] {16, 9, 2, 0, 0, 0, 0, 0, 1});");
    CHECK(found.pictures().empty());
    CHECK(found.skipped() == Names{"line 1: this Bitmap is not made of constants in this file",
                                   "line 2: it is cut short"});
}

TEST_CASE("a source that is cut off anywhere gives no other bitmap") {
    const std::string_view source =
        R"(/* c */ byte[] b = {(byte) 'x', 1 << 2}; s = "\""; x[0] = new Bitmap((short) A.W, b); W = 1;)";
    for (std::size_t size = 0; size + 1 < source.size(); ++size) {
        CHECK(extractFromSource(source.substr(0, size)).pictures().empty());
        CHECK(extractFromSource(source.substr(size)).pictures().size() <= 1);
    }
    CHECK(namesIn(extractFromSource(source)) == Names{"b"});
}

TEST_CASE("a .prc from Palm::PDB gives its bitmaps and its icon") {
    const Workshop shop;
    const Picture picture = drawn({"#..#.", ".##.#"});
    savePicture(shop / "a.pbm", picture);
    shop.write("make.pl", R"(
        use Palm::PDB; use Palm::Raw;
        my $prc = Palm::Raw->new({name => "Game", type => "appl", creator => "Test"});
        $prc->{attributes}{resource} = 1;
        for (["code", 1, "echo"], ["Tbmp", 1000, "pnmtopalm -rle_compression a.pbm"], ["tAIB", 1000, "pnmtopalm a.pbm"],
             ["Tbmp", 1001, "pnmtopalm -depth 4 a.pbm"], ["Tbmp", 1002, "echo"]) {
            my $resource = $prc->append_Resource;
            @$resource{qw(type id data)} = ($_->[0], $_->[1], scalar `$_->[2]`);
        }
        $prc->Write("game.prc");)");
    shop.run("perl make.pl");
    const Extraction found = extractFromPrc(shop.bytes("game.prc"));
    REQUIRE(namesIn(found) == Names{"Tbmp1000", "tAIB1000", "Tbmp1001"});
    CHECK(found.pictures()[0].picture == picture);
    CHECK(found.pictures()[1].picture == picture);
    CHECK(found.pictures()[2].picture == picture);
    CHECK(found.skipped() == Names{"Tbmp 1002: it is cut short"});

    for (const char* name : {"game.pdb", "game.png", "game"}) {
        CHECK(Input(shop.write(name, shop.bytes("game.prc"))).kind == Input::Kind::prc);
    }
}

} // namespace
} // namespace palmkvm::bitmap
