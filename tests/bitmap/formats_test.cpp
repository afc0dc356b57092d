#include "pictures.hpp"

namespace palmkvm::bitmap {
namespace {

constexpr std::array<Point, 6> sizes{{{1, 1}, {7, 3}, {16, 16}, {17, 5}, {160, 40}, {2200, 6}}};

Picture fromXpm(std::string_view text) {
    return decodeImage(asBytes(text), ImageFormat::xpm);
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

TEST_CASE("a PNG's transparency is read at every depth and in every kind of colour") {
    const Workshop shop;
    for (const int white : {1, 3, 15, 255, 65535}) {
        shop.write("gray.pgm", fmt::format("P2 4 1 {0} 0 {0} {0} 0\n", white));
        for (const std::string_view options : {"", "-force", "-force -interlace"}) {
            INFO(white, " ", options);
            shop.run(fmt::format("pnmtopng {0} -transparent white gray.pgm >white.png &&"
                                 "pnmtopng {0} -transparent black gray.pgm >black.png &&"
                                 "pgmtoppm yellow gray.pgm >a.ppm &&"
                                 "pnmtopng {0} -transparent black a.ppm >colour.png &&"
                                 "pnmtopng {0} -alpha gray.pgm gray.pgm >alpha.png",
                                 options));
            CHECK(loadPicture(shop / "white.png") == drawn({"#  #"}));
            for (const char* file : {"black.png", "colour.png", "alpha.png"}) {
                CHECK(loadPicture(shop / file) == drawn({" .. "}));
            }
        }
    }
    shop.run("echo P2 2 1 65535 32000 33500 | pnmtopng -force >deep.png");
    CHECK(loadPicture(shop / "deep.png") == drawn({"#."}));
}

TEST_CASE("a GIF's first frame is read in its place on the GIF's screen") {
    const Workshop shop;
    std::mt19937 random(4);
    const Picture frame = randomPicture(random, 11, 19);
    savePicture(shop / "a.pbm", frame);
    for (const std::string command : {"pamtogif a.pbm", "pamtogif -interlace a.pbm"}) {
        shop.run(command + " >a.gif");
        Bytes gif = shop.bytes("a.gif");
        const std::size_t descriptor = asText(gif).find(',', 13);
        gif[6] = 32, gif[8] = 24;                          // the screen's size
        gif[descriptor + 1] = 10, gif[descriptor + 3] = 2; // the frame's place
        Picture expected(32, 24, Ink::clear);
        expected.paste(frame, {10, 2});
        CHECK(decodeImage(gif, ImageFormat::gif) == expected);
    }
}

TEST_CASE("a PNG or GIF that is cut short is refused") {
    std::mt19937 random(5);
    const Picture picture = randomPicture(random, 40, 30, true);
    for (const ImageFormat format : {ImageFormat::png, ImageFormat::gif}) {
        const Bytes whole = encodeImage(picture, format);
        for (std::size_t size = 1; size + 24 < whole.size(); ++size) {
            CHECK_THROWS_WITH(decodeImage(std::span(whole).first(size), format),
                              Contains("damaged"));
        }
    }
}

TEST_CASE("a picture is known by its content, whatever its name") {
    const Workshop shop;
    const Picture picture = drawn({"#..#.", ".##.#"});
    for (const char* format : {"a.png", "a.gif", "a.bmp", "a.pbm", "a.xpm", "a.palm"}) {
        for (const char* name : {"Tbmp03e8.bin", "plain", "b.png", "b.xpm", "b.palm"}) {
            CHECK(loadPicture(shop.write(name, encodePicture(format, picture))) == picture);
        }
    }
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

TEST_CASE("a header that claims gigabytes is refused") {
    Bytes gif = encodeImage(drawn({"#"}), ImageFormat::gif);
    gif[7] = gif[9] = 0xFF; // the high bytes of its screen's size
    CHECK_THROWS_WITH(decodeImage(gif, ImageFormat::gif), Contains("4096x4096"));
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
