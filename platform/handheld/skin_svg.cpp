#include "handheld/skin_svg.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace palmkvm {

std::string hexOf(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

std::string skinSvg(Look look, bool pressed, Casing casing) {
    std::string svg(skinArt);
    boost::replace_all(svg, hexOf(info(Look::tinted).paper), hexOf(info(look).paper));
    if (pressed) {
        boost::replace_all(svg, R"(display="none")", "");
    }
    if (casing == Casing::wings) {
        boost::replace_all(svg, R"(class="case")", R"(display="none")");
    }
    return svg;
}

} // namespace palmkvm
