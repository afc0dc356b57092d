#include "pictures.hpp"

#include "bitmap/bitmap_arrays.hpp"
#include "device/big_endian.hpp"
#include "support/seeded.hpp"

#include <array>

namespace palmkvm::bitmap {
namespace {

Bytes bigEndian(std::initializer_list<int> words) {
    Bytes bytes;
    for (const int word : words) {
        appendBigEndian(bytes, static_cast<std::uint16_t>(word));
    }
    return bytes;
}

/// Equal at thresholds that tell every two grays apart, and dithered.
void checkAgainstPalmtopnm(const Workshop& shop, const std::string& file) {
    shop.run(fmt::format("palmtopnm {} | pamdepth 255 | pnmtopng >expected.png", file));
    const Bytes palm = shop.bytes(file), png = shop.bytes("expected.png");
    for (const Shading shading : {Shading{40}, Shading{128}, Shading{215}, Shading{128, true}}) {
        CHECK(decodePalm(palm, shading) == decodeImage(png, ImageFormat::png, shading));
    }
}

TEST_CASE("every depth, version and compression is read as palmtopnm reads it") {
    const Workshop shop;
    test::Seeded random(6);
    const std::vector<std::pair<std::string, std::string>> depths{
        {"pgmtopbm -threshold", "-depth 1"},
        {"pamdepth 3", "-depth 2"},
        {"pamdepth 15", "-depth 4"},
        {"pamdepth 3 | pgmtoppm blue-orange", "-depth 4 -colormap"},
        {"pgmtoppm blue-yellow", "-depth 8 -colormap"},
        {"pgmtoppm blue-red | pamdepth 5 | pamdepth 255", "-depth 8"},
        {"pgmtoppm blue-orange", "-depth 16"}};
    for (const auto& [colouring, depth] : depths) {
        for (const std::string options :
             {"", "-scanline_compression", "-rle_compression", "-packbits_compression",
              "-density 144", "-density 108 -scanline_compression",
              "-density 288 -rle_compression"}) {
            if (depth == "-depth 16" && options.ends_with("compression")) {
                continue; // pnmtopalm cannot
            }
            const int width = random.between(2, 70), height = random.between(1, 9);
            std::string gray = fmt::format("P2 {} {} 255\n", width, height);
            for (int i = 0, level = 0; i < width * height; ++i) {
                gray += fmt::format("{}\n", level);
                level = random.oneIn(3) ? random.between(0, 255) : level;
            }
            shop.write("a.pgm", gray);
            const std::string command =
                fmt::format("<a.pgm {} | pnmtopalm {} {} >a.palm", colouring, depth, options);
            INFO(command);
            shop.run(command);
            checkAgainstPalmtopnm(shop, "a.palm");
        }
    }
}

TEST_CASE("the system's 8-bit colours are palmtopnm's, and 16 bits may be compressed") {
    const Workshop shop;
    Bytes colours = bigEndian({231, 1, 232, 0, 0x0801, 0, 0, 0});
    for (int index = 0; index < 232; ++index) {
        colours.push_back(static_cast<std::uint8_t>(index));
    }
    shop.write("colours", colours);
    shop.run("palmtopnm colours >colours.ppm");
    for (int threshold = 1; threshold < 256; ++threshold) {
        CHECK(decodePalm(colours, {threshold}) == loadPicture(shop / "colours.ppm", {threshold}));
    }

    // Two of one pixel, and then two others; counted in pixels by PackBits, and else in bytes.
    const auto check = [&](int compression, const Bytes& data) {
        Bytes file = bigEndian({4, 1, 8, 0x8400, 0x1003, 0x1801, compression, 144, 0, 0, 0, 0, 0,
                                static_cast<int>(data.size()) + 4});
        file.insert(file.end(), data.begin(), data.end());
        shop.write("deep", file);
        checkAgainstPalmtopnm(shop, "deep");
        CHECK(decodePalm(file) == drawn({"..#."}));
    };
    check(0, {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0x00, 0x1F, 0x07, 0xE0});
    check(1, {4, 0xFF, 1, 0x00, 1, 0x1F, 1, 0x07, 1, 0xE0});
    check(2, {0xFF, 0xFF, 0xFF, 1, 0x00, 0x1F, 0x07, 0xE0});
}

TEST_CASE("the transparent colour is clear, at each depth and version that has one") {
    const Workshop shop;
    shop.write("a.ppm", "P3 3 1 255  0 0 0  255 0 0  255 255 255\n");
    Picture expected = drawn({"#.."});
    expected[{1, 0}] = Ink::clear;
    for (const std::string depth : {"-depth 8", "-depth 16"}) {
        for (const std::string density : {"", "-density 144"}) {
            INFO(depth, " ", density);
            shop.run(fmt::format("pnmtopalm {} {} -transparent red a.ppm >a.palm", depth, density));
            CHECK(loadPicture(shop / "a.palm") == expected);
        }
    }
    CHECK(decodePalm(bigEndian({3, 1, 6, 0x2400, 0x1003, 0x1801, 0, 72, 0, 0x001F, 0, 0, 0, 0x001F,
                                0xFFFF})) == expected);
    // Version 1 has no such field, and drawBitmap takes no notice of it.
    CHECK(decodePalm(bigEndian({3, 1, 2, 0x2000, 0x0101, 0, 0, 0, 0x8000})) == drawn({"#.."}));
    CHECK(fromShorts(std::array{3, 1, 2, 0x2000, 0x0102, 0, 0, 0, 0x8000}) == drawn({"#.."}));
}

TEST_CASE("a filler header is passed, and the lowest density is taken") {
    const Workshop shop;
    const Picture small = drawn({"#.#.#.#.", ".###...."}), large = drawn({"##..", "..##", "####"});
    savePicture(shop / "small.pbm", small);
    savePicture(shop / "large.pbm", large);
    shop.write("filler", bigEndian({0, 0, 0, 0, 0xFF01, 0, 0, 0}));
    shop.run("pnmtopalm -density 144 large.pbm >dense && cat filler dense >only &&"
             "pnmtopalm -depth 2 -offset -withdummy small.pbm | cat - dense >both");
    CHECK(loadPicture(shop / "only") == large);
    CHECK(loadPicture(shop / "both") == small);
    CHECK_THROWS_WITH(loadPicture(shop / "filler"), Contains("no picture after it"));
}

TEST_CASE("the one-bit member of a family is taken, wherever it stands") {
    const Workshop shop;
    const Picture picture = drawn({"#.#.#", ".###."});
    savePicture(shop / "a.pbm", picture);
    shop.run("pgmmake 0.5 5 2 | pnmtopalm -depth 4 -offset >four.palm &&"
             "truncate -s 28 four.palm &&" // netpbm pads less than its offset says
             "pnmtopalm a.pbm | cat four.palm - >last.palm &&"
             "pnmtopalm -offset a.pbm | cat - four.palm >first.palm");
    CHECK(loadPicture(shop / "last.palm") == picture);
    CHECK(loadPicture(shop / "first.palm") == picture);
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

TEST_CASE("a Palm bitmap that cannot be is refused with the cause") {
    CHECK_THROWS_WITH(decodePalm(bigEndian({30000, 30000, 3750, 0x8000, 0x0102, 0, 1, 0})),
                      Contains("4096x4096"));
    CHECK_THROWS_WITH(decodePalm(bigEndian({1, 1, 2, 0, 0x0301, 0, 0, 0, 0})), Contains("3 bits"));
    CHECK_THROWS_WITH(decodePalm(bigEndian({4, 1, 2, 0, 0x0801, 0, 0, 0, 0})),
                      Contains("2 bytes a row"));
}

} // namespace
} // namespace palmkvm::bitmap
