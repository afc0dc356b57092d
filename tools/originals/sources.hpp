#pragma once

// Java source files as people saved them in 2000, made fit for today's compilers.

#include "originals/contents.hpp"

#include <set>

namespace palmkvm::originals {

struct Source {
    /// `bytes` are UTF-8, with or without a byte order mark, UTF-16 with one, or else Latin-1.
    /// Lines end in LF, CRLF or CR.
    Source(std::filesystem::path where, ByteSpan bytes);

    /// What a compiler wants it to be called: its public class's name, if it has one, and ".java".
    std::string fileName() const;
    /// Such as "com/example/"; empty for the unnamed package.
    std::string packageFolder() const;
    /// Whether it opens as Java does, and declares a class or an interface.
    bool looksLikeJava() const;
    /// With `enum` and `assert`, which were names then, as `enum_` and `assert_`.
    std::string withNewKeywordsRenamed() const;

    struct Mentions {
        std::set<std::string> names;   ///< With their dots: "g.drawLine", "com.example".
        std::set<std::string> strings; ///< As they are written, without the quotes.
    };
    /// Outside comments.
    Mentions mentions() const;

    std::filesystem::path path; ///< For messages.
    std::string text;           ///< UTF-8, with LF.
};

} // namespace palmkvm::originals
