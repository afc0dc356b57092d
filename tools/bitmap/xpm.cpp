#include "bitmap/xpm.hpp"

#include "bitmap/error.hpp"
#include "bitmap/tokens.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include <cctype>
#include <charconv>
#include <map>
#include <optional>
#include <sstream>
#include <unordered_map>

namespace palmkvm::bitmap {
namespace {

std::optional<unsigned> numberOf(std::string_view digits, int base) {
    unsigned number = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, number, base);
    return stop == end && error == std::errc() ? std::optional(number) : std::nullopt;
}

/// `name` is in lower case, with no spaces.
Color colourNamed(std::string_view name) {
    static const std::map<std::string_view, Color> named{
        {"none", transparent},        {"black", rgb(0, 0, 0)},      {"white", rgb(255, 255, 255)},
        {"gray", rgb(190, 190, 190)}, {"grey", rgb(190, 190, 190)}, {"red", rgb(255, 0, 0)},
        {"green", rgb(0, 255, 0)},    {"blue", rgb(0, 0, 255)},     {"yellow", rgb(255, 255, 0)},
        {"cyan", rgb(0, 255, 255)},   {"magenta", rgb(255, 0, 255)}};
    if (named.contains(name)) {
        return named.at(name);
    }
    if (name.starts_with("gray") || name.starts_with("grey")) {
        if (const unsigned percent = numberOf(name.substr(4), 10).value_or(101); percent <= 100) {
            const unsigned level = (percent * 255 + 49) / 100;
            return rgb(level, level, level);
        }
    }
    if (const std::size_t step = name.size() / 3;
        name.starts_with('#') && name.size() % 3 == 1 && step <= 4) {
        const auto part = [&](std::size_t i) {
            return numberOf(name.substr(1 + i * step, step), 16);
        };
        const auto level = [&](std::size_t i) { return *part(i) * 255 / ((1U << 4 * step) - 1); };
        if (part(0) && part(1) && part(2)) {
            return rgb(level(0), level(1), level(2));
        }
    }
    throw BadArt("\"{}\" is no colour known here; write None, black, white or #RRGGBB", name);
}

/// Of such as "s paper m white c #FFFFFF", which gives a colour for each kind of display.
Color colourOf(std::string_view definition) {
    std::map<std::string, std::string> byKey{
        {"c", ""}, {"g", ""}, {"g4", ""}, {"m", ""}, {"s", ""}};
    std::istringstream words(boost::to_lower_copy(std::string(definition)));
    for (std::string word, key = "s"; words >> word;) {
        if (byKey.contains(word)) {
            key = word;
        } else {
            byKey[key] += word;
        }
    }
    for (const char* key : {"c", "g", "g4", "m"}) {
        if (!byKey[key].empty()) {
            return colourNamed(byKey[key]);
        }
    }
    throw BadArt("a colour reads like \"# c #000000\"");
}

} // namespace

bool beginsAsXpm(std::string_view text) {
    std::string opening(text.substr(0, 256));
    std::erase_if(opening, [](unsigned char c) { return std::isspace(c) != 0; });
    return boost::to_lower_copy(opening).starts_with("/*xpm*/");
}

ColorImage readXpm(std::string_view text) {
    std::vector<Token> strings = tokenize(text);
    std::erase_if(strings, [](const Token& token) { return token.kind != Token::Kind::string; });
    std::istringstream header(std::string(strings.empty() ? "" : strings[0].text));
    int width = 0, height = 0;
    unsigned colours = 0, step = 0;
    if (!(header >> width >> height >> colours >> step)) {
        throw BadArt("an XPM opens with \"WIDTH HEIGHT COLOURS CHARACTERS\"");
    }
    Picture::checkSize(width, height);
    const std::size_t firstRow = std::size_t{1} + colours, end = firstRow + height;
    if (strings.size() < end ||
        (strings.size() > end && !strings[end].text.starts_with("XPMEXT"))) {
        throw BadArt("{} strings follow the header, which promises {} colours and {} rows",
                     strings.size() - 1, colours, height);
    }

    std::unordered_map<std::string_view, Color> palette;
    for (const Token& line : std::span(strings).subspan(1, colours)) {
        const std::string_view code = line.text.substr(0, step);
        palette[code] = within(fmt::format("line {}", line.line),
                               [&] { return colourOf(line.text.substr(code.size())); });
    }
    ColorImage image(width, height);
    for (int y = 0; y < height; ++y) {
        const Token& row = strings[firstRow + y];
        if (const std::size_t length = std::size_t{step} * width; row.text.size() != length) {
            throw BadArt("line {}: a row of {} characters, not {}", row.line, row.text.size(),
                         length);
        }
        for (int x = 0; x < width; ++x) {
            const std::string_view code = row.text.substr(x * step, step);
            const auto colour = palette.find(code);
            if (colour == palette.end()) {
                throw BadArt("line {}: \"{}\" has no colour", row.line, code);
            }
            image[{x, y}] = colour->second;
        }
    }
    return image;
}

std::string writeXpm(const Picture& picture) {
    const bool clear = picture.has(Ink::clear);
    std::string text = fmt::format("/* XPM */\nstatic char *picture[] = {{\n\"{} {} {} 1\",\n"
                                   "\". c #FFFFFF\",\n\"# c #000000\"{}",
                                   picture.width(), picture.height(), clear ? 3 : 2,
                                   clear ? ",\n\"  c None\"" : "");
    for (int y = 0; y < picture.height(); ++y) {
        text += ",\n\"";
        for (int x = 0; x < picture.width(); ++x) {
            text += ".# "[static_cast<int>(picture[{x, y}])];
        }
        text += '"';
    }
    return text + "\n};\n";
}

} // namespace palmkvm::bitmap
