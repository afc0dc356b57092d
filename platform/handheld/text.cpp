#include "handheld/text.hpp"

#include "device/canvas.hpp"
#include "device/charset.hpp"

namespace palmkvm {
namespace {

/// How much of `text` goes on its first line: never nothing, unless the line is empty.
std::size_t firstLineLength(std::u16string_view text, int width) {
    std::size_t lastBreak = 0;
    int used = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n') {
            return i;
        }
        if (text[i] == ' ' || (i > 0 && text[i - 1] == '/')) {
            lastBreak = i;
        }
        used += textWidth(text.substr(i, 1));
        if (used > width && i > 0) {
            return lastBreak > 0 ? lastBreak : i;
        }
    }
    return text.size();
}

} // namespace

int widthOf(std::string_view text) {
    return textWidth(toUtf16(text));
}

std::vector<std::string> wrapText(std::string_view text, int width) {
    const std::u16string whole = toUtf16(text);
    std::vector<std::string> lines;
    for (std::u16string_view rest = whole; !rest.empty();) {
        const std::size_t length = firstLineLength(rest, width);
        lines.push_back(toUtf8(rest.substr(0, length)));
        rest.remove_prefix(length);
        rest.remove_prefix(rest.starts_with(u' ') || rest.starts_with(u'\n') ? 1 : 0);
    }
    return lines;
}

} // namespace palmkvm
