#include "device/font.hpp"
#include "handheld/text.hpp"

#include <doctest/doctest.h>

#include <cctype>
#include <set>

using namespace palmkvm;

TEST_CASE("the font has the Palm's advance widths") {
    // From code 0x20 on, a hexadecimal digit each.
    const std::string widths = "2248687244663425555555555523666585556446624658675755666866635364"
                               "35545545523528555544455666442475553856664B548AAAA33554477A448556"
                               "2266862548566486564435624256888555555575444432337677777586666666"
                               "55555584555522335555555675555656";
    for (int code = 0; code < 256; ++code) {
        CAPTURE(code);
        const int control = code == '\t' ? 2 : 5;
        CHECK(font[code].advance ==
              (code < 0x20 ? control : std::stoi(widths.substr(code - 0x20, 1), nullptr, 16)));
    }
}

TEST_CASE("every glyph but the spaces has ink, and keeps it within its cell") {
    for (int code = 0; code < 256; ++code) {
        CAPTURE(code);
        int columns = 0;
        for (const int row : font[code].rows) {
            columns |= row;
        }
        CHECK((columns == 0) == (code == ' ' || code == '\t' || code == 0xA0));
        // Plain letters and digits leave their last column free, so that they never touch.
        const int usable = font[code].advance - (code < 0x80 && std::isalnum(code) != 0 ? 1 : 0);
        CHECK((columns & (0xFFFF >> usable)) == 0);
    }
}

TEST_CASE("each accented letter differs from every other letter") {
    std::set<std::array<std::uint16_t, fontHeight>> seen;
    for (int code = 'A'; code <= 'z'; ++code) {
        seen.insert(font[code].rows);
    }
    for (int code = 0xC0; code < 256; ++code) {
        CAPTURE(code);
        CHECK(seen.insert(font[code].rows).second);
    }
}

TEST_CASE("text wraps at spaces and newlines, and within a long path") {
    using Lines = std::vector<std::string>;
    CHECK(wrapText("één twee drie\n\nvier", widthOf("één twee")) ==
          Lines{"één twee", "drie", "", "vier"});
    CHECK(wrapText("/home/someone", widthOf("/home/some")) == Lines{"/home/", "someone"});
    CHECK(wrapText("mmm", 1) == Lines{"m", "m", "m"});
}
