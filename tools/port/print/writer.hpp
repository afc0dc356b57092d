#pragma once

#include "port/tree.hpp"

namespace palmkvm::port {

/// Indented lines of C++.
class Writer {
public:
    /// Text may have several lines. `after` is a comment for the end of the last.
    void line(std::string_view text, const std::string& after = "");
    /// Never two together, and none at the start of a block.
    void blank();
    void comments(const std::vector<std::string>& list);
    /// On a line of its own, if there is one.
    void comment(const std::string& text);

    /// A line that ends in a brace, and one that begins with one.
    void open(std::string_view text);
    void close(std::string_view text = "}", const std::string& after = "");
    /// A line one step to the left: `} else {`, or a label.
    void outdented(std::string_view text);

    /// A declaration or statement. If it holds rows of an array, the formatter is told to keep
    /// them.
    void statement(const std::string& text, const std::string& after, bool hasRows);

    const std::string& text() const { return text_; }
    /// Without its last line break, to stand within an expression.
    std::string inlineText() const { return text_.substr(0, text_.size() - 1); }

private:
    std::string text_;
    std::size_t depth_ = 0;
};

/// Whether there is more than blank lines among them.
bool hasWords(const std::vector<std::string>& comments);

/// Whether code has an array literal that was written in rows.
bool hasRows(const Node& code);

/// With commas between.
std::string listOf(const std::vector<std::string>& items);

} // namespace palmkvm::port
