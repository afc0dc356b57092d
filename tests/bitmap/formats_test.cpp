#include "pictures.hpp"

#include "device/big_endian.hpp"

namespace palmkvm::bitmap {
namespace {

constexpr std::array<Point, 6> sizes{{{1, 1}, {7, 3}, {16, 16}, {17, 5}, {160, 40}, {2200, 6}}};

Picture fromXpm(std::string_view text) {
    return decodeImage(asBytes(text), ImageFormat::xpm);
}

Bytes bigEndian(std::initializer_list<int> words) {
    Bytes bytes;
    for (const int word : words) {
        appendBigEndian(bytes, static_cast<std::uint16_t>(word));
    }
    return bytes;
}

TEST_CASE("netpbm reads each format as it was written") {
    const Workshop shop;
    std::mt19937 random(1);
    const std::vector<std::tuple<std::string, std::string, PalmEncoding>> cases{
        {"a.png", "pngtopam", {}},
        {"a.gif", "giftopnm", {}},
        {"a.bmp", "bmptopnm", {}},
        {"a.xpm", "xpmtoppm", {}},
        {"a.pbm", "pamtopnm", {}},
        {"a.palm", "palmtopnm", {}},
        {"a.palm", "palmtopnm", {.version = 1}},
        {"a.palm", "palmtopnm", {.version = 2}},
        {"a.palm", "palmtopnm", {Compression::scanline}},
        {"a.palm", "palmtopnm", {Compression::scanline, 2}},
        {"a.palm", "palmtopnm", {Compression::rle}},
        {"a.palm", "palmtopnm", {Compression::packBits}}};
    for (const auto& [file, reader, encoding] : cases) {
        for (const Point size :
             std::span(sizes).first(reader == "xpmtoppm" ? 5 : 6)) { // its lines are limited
            const Picture picture = randomPicture(random, size.x, size.y);
            savePicture(shop / file, picture, encoding);
            shop.run(fmt::format("{} {} | ppmtopgm | pgmtopbm -threshold >b.pbm", reader, file));
            CHECK(shop.bytes("b.pbm") == encodeImage(picture, ImageFormat::pbm));
        }
    }
}

TEST_CASE("each format is read as netpbm wrote it") {
    const Workshop shop;
    std::mt19937 random(2);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"a.png", "pnmtopng"},
        {"a.PNG", "pnmtopng -interlace"},
        {"a.gif", "pamtogif"},
        {"a.bmp", "ppmtobmp"},
        {"a.bmp", "ppmtobmp -bpp 24"},
        {"a.xpm", "ppmtoxpm"},
        {"a.pbm", "pamtopnm"},
        {"a.pbm", "pamtopnm -plain"},
        {"a.palm", "pnmtopalm"},
        {"a.palm", "pnmtopalm -scanline_compression"},
        {"a.palm", "pnmtopalm -rle_compression"},
        {"a.palm", "pnmtopalm -packbits_compression"}};
    for (const auto& [file, writer] : cases) {
        for (const Point size : sizes) {
            const Picture picture = randomPicture(random, size.x, size.y);
            savePicture(shop / "in.pbm", picture);
            const std::string command = fmt::format("{} in.pbm >{}", writer, file);
            shop.run(command);
            CHECK_MESSAGE(loadPicture(shop / file) == picture, command);
        }
    }
}

TEST_CASE("PNG, GIF and XPM keep transparency apart from white") {
    const Picture picture = drawn({" #. ", ".  #"});
    for (const ImageFormat format : {ImageFormat::png, ImageFormat::gif, ImageFormat::xpm}) {
        CHECK(decodeImage(encodeImage(picture, format), format) == picture);
    }
    const Workshop shop;
    savePicture(shop / "a.pbm", drawn({"#..#"}));
    shop.run(
        "pnmtopng -transparent black a.pbm >a.png && pamtogif -transparent white a.pbm >a.gif");
    CHECK(loadPicture(shop / "a.png") == drawn({" .. "}));
    CHECK(loadPicture(shop / "a.gif") == drawn({"#  #"}));
}

TEST_CASE("gray is thresholded, or dithered to the same share of black") {
    const Workshop shop;
    shop.write("steps.pgm", "P2 4 1 255 0 127 128 255\n");
    shop.run("pnmtopng steps.pgm >steps.png && pgmmake 0.75 64 64 | pnmtopng >gray.png");
    CHECK(loadPicture(shop / "steps.png") == drawn({"##.."}));
    CHECK(loadPicture(shop / "steps.png", {.threshold = 200}) == drawn({"###."}));
    CHECK_FALSE(loadPicture(shop / "gray.png").has(Ink::black));

    const Picture dithered = loadPicture(shop / "gray.png", {.dither = true});
    int black = 0;
    for (int i = 0; i < 64 * 64; ++i) {
        black += dithered[{i % 64, i / 64}] == Ink::black ? 1 : 0;
    }
    CHECK(black / 4096.0 == doctest::Approx(0.25).epsilon(0.02));
}

TEST_CASE("the one-bit member of a family is taken, wherever it stands") {
    const Workshop shop;
    const Picture picture = drawn({"#.#.#", ".###."});
    savePicture(shop / "a.pbm", picture);
    shop.run("pgmmake 0.5 5 2 | pnmtopalm -depth 4 -offset >four.palm &&"
             "truncate -s 28 four.palm &&" // netpbm pads less than its offset says
             "pnmtopalm a.pbm | cat four.palm - >last.palm &&"
             "pnmtopalm -offset a.pbm | cat - four.palm >first.palm &&"
             "pgmmake 0.5 5 2 | pnmtopalm -depth 2 >none.palm");
    CHECK(loadPicture(shop / "last.palm") == picture);
    CHECK(loadPicture(shop / "first.palm") == picture);
    CHECK_THROWS_WITH(loadPicture(shop / "none.palm"), Contains("no one-bit member"));
}

TEST_CASE("a Palm bitmap's colour table decides which pixels are black") {
    const Bytes inverted =
        bigEndian({4, 1, 2, 0x4000, 0x0101, 0, 0, 0, 2, 0, 0, 0x01FF, 0xFFFF, 0xC000});
    CHECK(decodePalm(inverted) == drawn({"..##"}));
}

TEST_CASE("a damaged file is refused or read, and nothing else") {
    std::mt19937 random(3);
    const Picture picture = randomPicture(random, 40, 9);
    for (const Compression compression :
         {Compression::none, Compression::scanline, Compression::rle, Compression::packBits}) {
        const Bytes whole = encodePalm(picture, {compression});
        for (std::size_t size = 0; size < whole.size(); ++size) {
            CHECK_THROWS_WITH(decodePalm(std::span(whole).first(size)), Contains("cut short"));
            Bytes changed = whole;
            changed[size] = static_cast<std::uint8_t>(random());
            try {
                const Picture read = decodePalm(changed);
                CHECK((size < 4 || read.bounds() == picture.bounds()));
            } catch (const std::runtime_error& error) {
                CHECK(*error.what() != '\0');
            }
        }
    }
}

TEST_CASE("a header that claims gigabytes is refused") {
    CHECK_THROWS_WITH(decodePalm(bigEndian({30000, 30000, 3750, 0x8000, 0x0102, 0, 1, 0})),
                      Contains("4096x4096"));
    CHECK_THROWS_WITH(decodeImage(asBytes("P4 40000 40000 ...."), ImageFormat::pbm),
                      Contains("4096x4096"));
    CHECK_THROWS_WITH(fromXpm(R"("60000 60000 1 1", ". c white")"), Contains("4096x4096"));
}

TEST_CASE("an XPM is read as people type it") {
    const Picture expected = drawn({" #", "#."});
    CHECK(
        fromXpm(
            "\xEF\xBB\xBF/* XPM */\r\nstatic char *a[] = {\r\n/* \"note\" */ \" 2 2  3 1 "
            "\",\r\n\r\n"
            "\"  c none\",\r\n\"X\tc #000\",\r\n\"o s paper c White \",\r\n\" X\",\r\n\"Xo\"};") ==
        expected);
    CHECK(fromXpm(R"("2 2 3 2", "-- c None", "## m black", ".. c gray90", "--##", "##..")") ==
          expected);
}

TEST_CASE("a slip in an XPM is named with its line") {
    const auto withRows = [](std::string_view rows) {
        return fromXpm("\"2 2 1 1\",\n\". c white\",\n" + std::string(rows));
    };
    CHECK_THROWS_WITH(withRows("\"..\",\n\".\""), "line 4: a row of 1 characters, not 2");
    CHECK_THROWS_WITH(withRows("\".x\",\n\"..\""), "line 3: \"x\" has no colour");
    CHECK_THROWS_WITH(withRows("\"..\""), Contains("2 rows"));
    CHECK_THROWS_WITH(fromXpm(R"("1 1 1 1", ". c blak", ".")"), Contains("blak"));
}

} // namespace
} // namespace palmkvm::bitmap
