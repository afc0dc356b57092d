#include "bitmap/sheet_file.hpp"

#include "bitmap/error.hpp"
#include "bitmap/names.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include <iomanip>
#include <map>
#include <sstream>

namespace palmkvm::bitmap {
namespace {

using Kind = SheetLine::Kind;

/// Reads such as "19,0" or "16x16", with one of the characters of `between` in the middle.
Point readPair(std::istream& in, std::string_view between, std::string_view example) {
    Point pair;
    char found = 0;
    if (!(in >> pair.x >> found >> pair.y) || between.find(found) == std::string_view::npos ||
        std::min(pair.x, pair.y) < 0 || std::max(pair.x, pair.y) > screenSize) {
        throw BadArt("expected two numbers up to {}, as in {}", screenSize, example);
    }
    return pair;
}

Rect readSize(std::istream& in) {
    const Point size = readPair(in, "xX", "16x16");
    if (size.x == 0 || size.y == 0) {
        throw BadArt("a size of {}x{} holds nothing", size.x, size.y);
    }
    return {0, 0, size.x, size.y};
}

/// Empty at the line's end or its comment.
std::string readKeyword(std::istream& in) {
    std::string word;
    in >> std::ws;
    while (std::isalpha(in.peek()) != 0) {
        word += static_cast<char>(in.get());
    }
    if (word.empty() && in.peek() != '#') {
        in >> word;
    }
    return boost::to_lower_copy(word);
}

std::string readWord(std::istream& in, std::string_view what) {
    std::string word;
    if (!(in >> std::quoted(word))) {
        throw BadArt("{} is missing", what);
    }
    return word;
}

void readOption(std::istream& in, const std::string& option, SheetLine& line) {
    const bool sprite = line.kind == Kind::sprite;
    const bool picture = sprite || line.kind == Kind::tile;
    const auto takes = [&](std::string_view name) {
        char equals = 0;
        return option == name && in >> equals && equals == '=';
    };
    if (picture && option == "dither") {
        line.dither = true;
    } else if (picture && takes("cell")) {
        line.cell = readSize(in);
    } else if (picture && takes("name")) {
        line.name = identifier(readWord(in, "the name"));
    } else if (line.kind != Kind::base && takes(sprite ? "or" : "at")) {
        line.at = readPair(in, ",", "19,0");
    } else if (sprite && takes("and")) {
        line.andAt = readPair(in, ",", "0,73");
    } else {
        throw BadArt("\"{}\" is no option here. The options are\n"
                     "  for a sprite: cell=WxH name=NAME dither or=X,Y and=X,Y\n"
                     "  for a tile:   cell=WxH name=NAME dither at=X,Y\n"
                     "  for a space:  at=X,Y",
                     option);
    }
}

SheetLine readLine(std::istream& in, const std::string& keyword, int number) {
    static const std::map<std::string, Kind> kinds{{"base", Kind::base},
                                                   {"sprite", Kind::sprite},
                                                   {"tile", Kind::tile},
                                                   {"space", Kind::space}};
    if (!kinds.contains(keyword)) {
        throw BadArt("a line opens with sprite, tile, space or base, not \"{}\"", keyword);
    }
    SheetLine line{.kind = kinds.at(keyword), .number = number};
    if (line.kind == Kind::space) {
        line.name = identifier(readWord(in, "the name"));
        line.cell = readSize(in);
    } else {
        line.file = readWord(in, "the file");
        line.name = identifierOf(line.file);
    }
    for (std::string option; !(option = readKeyword(in)).empty();) {
        readOption(in, option, line);
    }
    return line;
}

} // namespace

std::vector<SheetLine> parseSheet(std::string_view text) {
    std::vector<SheetLine> lines;
    std::istringstream all{std::string(text)};
    const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    std::string row;
    for (int number = 1; std::getline(all, row, lineEnd); ++number) {
        within(fmt::format("line {}", number), [&] {
            std::istringstream in(row);
            const std::string keyword = readKeyword(in);
            if (keyword == "base" && !lines.empty()) {
                throw BadArt("a sheet has one base, on its first line");
            }
            if (!keyword.empty()) {
                lines.push_back(readLine(in, keyword, number));
            }
        });
    }
    return lines;
}

} // namespace palmkvm::bitmap
