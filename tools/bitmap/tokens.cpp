#include "bitmap/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace palmkvm::bitmap {
namespace {

bool isWordPart(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' ||
           (c & 0x80) != 0;
}

/// Where the quote that opens `text` is closed, or its line ends.
std::size_t closingQuote(std::string_view text) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at, text.size());
}

} // namespace

std::vector<Token> tokenize(std::string_view source) {
    using Kind = Token::Kind;
    std::vector<Token> tokens;
    int line = 1;
    while (!source.empty()) {
        const auto first = static_cast<unsigned char>(source[0]);
        std::size_t length = 1;
        if (source.starts_with("//")) {
            length = source.find_first_of("\r\n");
        } else if (source.starts_with("/*")) {
            length = std::min(source.find("*/", 2), source.size()) + 2;
        } else if (first == '"' || first == '\'') {
            length = closingQuote(source) + 1;
            tokens.push_back({first == '"' ? Kind::string : Kind::character, line,
                              source.substr(1, length - 2)});
        } else if (isWordPart(source[0])) {
            length = std::ranges::find_if_not(source, isWordPart) - source.begin();
            tokens.push_back({std::isdigit(first) != 0 ? Kind::number : Kind::name, line,
                              source.substr(0, length)});
        } else if (std::isspace(first) == 0) {
            tokens.push_back({Kind::sign, line, source.substr(0, 1)});
        }
        const std::string_view taken = source.substr(0, length);
        line += static_cast<int>(std::ranges::count(taken, '\n'));
        source.remove_prefix(taken.size());
    }
    tokens.push_back({Kind::end, line, {}});
    return tokens;
}

} // namespace palmkvm::bitmap
