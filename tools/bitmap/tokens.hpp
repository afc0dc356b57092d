#pragma once

#include <string_view>
#include <vector>

namespace palmkvm::bitmap {

/// A piece of Java, C++ or XPM source.
struct Token {
    enum class Kind { name, number, string, character, sign, end };

    Kind kind = Kind::end;
    int line = 0;
    std::string_view text; ///< Without its quotes; escapes stay as written.

    bool is(std::string_view word) const {
        return (kind == Kind::name || kind == Kind::sign) && text == word;
    }
};

/// Takes any text, and drops comments. A sign is one character. The last token is an `end`.
std::vector<Token> tokenize(std::string_view source);

} // namespace palmkvm::bitmap
