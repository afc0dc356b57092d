#include "bitmap/files.hpp"

#include "bitmap/error.hpp"

#include <boost/algorithm/string/case_conv.hpp>

namespace palmkvm::bitmap {

bool isHeader(const Path& path) {
    return endingOf(path) == ".hpp" || endingOf(path) == ".h";
}

bool isSource(const Path& path) {
    return isHeader(path) || endingOf(path) == ".cpp" || endingOf(path) == ".java";
}

Bytes readInput(const Path& path) {
    const bool text = isSource(path) || endingOf(path) == ".xpm" || endingOf(path) == ".sheet";
    return readFile(path, text ? textSizeLimit : fileSizeLimit);
}

std::string_view asText(ByteSpan bytes) {
    const std::string_view text = charsOf(bytes);
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string_view asLimitedText(ByteSpan bytes) {
    if (bytes.size() > textSizeLimit) {
        throw BadArt("it is past the limit of {} MB of text", textSizeLimit >> 20);
    }
    return asText(bytes);
}

ByteSpan asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

std::string endingOf(const Path& path) {
    return boost::to_lower_copy(path.extension().string());
}

} // namespace palmkvm::bitmap
