#include "host/live_gif.hpp"
#include "host/sdl.hpp"
#include "support/workshop.hpp"

#include <SDL_image.h>
#include <doctest/doctest.h>

using namespace palmkvm;

namespace {

Surface dotAt(Point point) {
    Surface screen;
    screen.setPixel(point, true);
    return screen;
}

Color colorAt(SDL_Surface* picture, Point at) {
    REQUIRE(picture != nullptr);
    const auto rgba = sdl::own(SDL_ConvertSurfaceFormat(picture, SDL_PIXELFORMAT_RGBA32, 0), "");
    const auto* pixel = static_cast<const Uint8*>(rgba->pixels) + at.y * rgba->pitch + at.x * 4;
    return {pixel[0], pixel[1], pixel[2]};
}

using Animation = std::unique_ptr<IMG_Animation, decltype(&IMG_FreeAnimation)>;

Animation loadGif(const std::filesystem::path& path) {
    Animation gif(IMG_LoadAnimation(path.c_str()), IMG_FreeAnimation);
    REQUIRE(gif);
    return gif;
}

std::vector<int> delaysOf(const Animation& gif) {
    return {gif->delays, gif->delays + gif->count};
}

} // namespace

TEST_CASE_FIXTURE(test::Workshop, "a screenshot is the same picture as PNG and as PBM") {
    saveScreenshot(dotAt({17, 3}), *this / "a.PNG");
    saveScreenshot(dotAt({17, 3}), *this / "a.pbm");
    run("pngtopnm a.PNG | ppmtopgm | pgmtopbm -threshold | cmp - a.pbm");
    CHECK(run("pnmcrop -white -verbose a.pbm | pnmfile").find("1 by 1") != std::string::npos);
    const sdl::Owned<SDL_Surface> png(IMG_Load((*this / "a.PNG").c_str()));
    CHECK(colorAt(png.get(), {17, 3}) == Color{0, 0, 0});
    CHECK(colorAt(png.get(), {18, 3}) == Color{255, 255, 255});
}

TEST_CASE_FIXTURE(test::Workshop, "a picture can have a look and a scale") {
    savePng(shadesOf(dotAt({1, 1})), *this / "a.png", {Look::tinted, 3});
    const sdl::Owned<SDL_Surface> png(IMG_Load((*this / "a.png").c_str()));
    CHECK(colorAt(png.get(), {5, 5}) == info(Look::tinted).ink);
    CHECK(colorAt(png.get(), {6, 5}) == info(Look::tinted).paper);
    CHECK(png->w == 480);
}

TEST_CASE_FIXTURE(test::Workshop, "a capture that cannot be written says why") {
    using doctest::Contains;
    CHECK_THROWS_WITH(saveScreenshot({}, *this / "a.jpg"), Contains(".png or .pbm"));
    CHECK_THROWS_WITH(saveScreenshot({}, *this / "no/a.png"), Contains("No such file"));
    CHECK_THROWS_WITH(GifWriter(*this / "no/a.gif"), Contains("No such file"));
    CHECK_THROWS_WITH(GifWriter("/dev/full").finish(), Contains("No space"));
}

TEST_CASE_FIXTURE(test::Workshop, "a GIF plays at the device's speed, with no frame repeated") {
    GifWriter writer(*this / "a.gif");
    writer.add(dotAt({0, 0}), 1005ms);
    writer.add(dotAt({0, 0}), 1070ms);
    writer.add(dotAt({1, 0}), 1135ms); // too brief for a browser
    writer.add(dotAt({2, 0}), 1145ms);
    writer.add(dotAt({3, 0}), 1200ms);
    writer.finish();
    const Animation gif = loadGif(*this / "a.gif");
    CHECK(delaysOf(gif) == std::vector{130, 70, 100});
    CHECK(colorAt(gif->frames[0], {0, 0}) == Color{0, 0, 0});
}

TEST_CASE_FIXTURE(test::Workshop, "a live GIF cuts a long pause short") {
    LiveGif gif(*this / "a.gif", {});
    const HostTime start = HostTime{} + 1h;
    gif.add(shadesOf(dotAt({0, 0})), start);
    gif.add(shadesOf(dotAt({1, 0})), start + 10min);
    gif.finish(start + 10min + 500ms);
    CHECK(delaysOf(loadGif(*this / "a.gif")) == std::vector{3000, 500});
}

TEST_CASE_FIXTURE(test::Workshop, "a capture never takes another's name") {
    const std::filesystem::path first = claimDatedFile(*this / "new/warp", ".png");
    saveScreenshot({}, first);
    CHECK(claimDatedFile(*this / "new/warp", ".png") != first);
}
