#include "port/print/writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace palmkvm::port {
namespace {

/// In C++ a backslash would make the next line part of the comment, or join a * to a /.
std::string commentText(std::string text) {
    for (std::size_t at = 0; (at = text.find("*\\", at)) != std::string::npos; at += 2) {
        if (text[text.find_first_not_of(" \t", at + 2) % text.size()] == '\n') {
            text.insert(at + 1, " ");
        }
    }
    return text.ends_with('\\') ? text + " //" : text;
}

} // namespace

bool hasWords(const std::vector<std::string>& comments) {
    return std::any_of(comments.begin(), comments.end(),
                       [](const std::string& each) { return !each.empty(); });
}

bool hasRows(const Node& code) {
    return contains(code, [](const Node& node) {
        const auto breaksLine = [&](const Node& each) {
            return (each.startsLine && &each != &node[0]) || !each.comments.above.empty() ||
                   !each.comments.after.empty();
        };
        return node.kind == Kind::arrayLiteral &&
               std::any_of(node.children.begin(), node.children.end(), breaksLine);
    });
}

std::string listOf(const std::vector<std::string>& items) {
    return fmt::format("{}", fmt::join(items, ", "));
}

void Writer::line(std::string_view text, const std::string& after) {
    const std::string whole = std::string(text) + (after.empty() ? "" : ' ' + commentText(after));
    for (std::size_t start = 0; start <= whole.size();) {
        const std::size_t end = std::min(whole.find('\n', start), whole.size());
        text_.append(end > start ? 4 * depth_ : 0, ' ').append(whole, start, end - start) += '\n';
        start = end + 1;
    }
}

void Writer::blank() {
    if (!text_.empty() && !text_.ends_with("\n\n") && !text_.ends_with("{\n") &&
        !text_.ends_with(":\n")) {
        text_ += '\n';
    }
}

void Writer::comments(const std::vector<std::string>& list) {
    for (const std::string& each : list) {
        each.empty() ? blank() : comment(each);
    }
}

void Writer::comment(const std::string& text) {
    if (!text.empty()) {
        line(commentText(text));
    }
}

void Writer::open(std::string_view text) {
    line(text);
    ++depth_;
}

void Writer::close(std::string_view text, const std::string& after) {
    if (text_.ends_with("\n\n")) {
        text_.pop_back();
    }
    --depth_;
    line(text, after);
}

void Writer::outdented(std::string_view text) {
    --depth_;
    open(text);
}

void Writer::statement(const std::string& text, const std::string& after, bool hasRows) {
    if (!hasRows) {
        return line(text, after);
    }
    // Tables that follow one another share one pair of marks.
    const std::string resume = "// clang-format on";
    const std::size_t end = text_.find_last_not_of('\n') + 1;
    if (std::string_view(text_).substr(0, end).ends_with(resume)) {
        const std::size_t size = 4 * depth_ + resume.size();
        text_.erase(end - size, size + 1);
    } else {
        line("// clang-format off");
    }
    line(text, after);
    line(resume);
}

} // namespace palmkvm::port
