#include "bitmap/files.hpp"

#include "bitmap/error.hpp"

#include <cstring>
#include <fstream>

namespace palmkvm::bitmap {

Bytes readFile(const Path& path) {
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) {
        throw BadArt("cannot read {}: {}", path.string(), error.message());
    }
    if (size > fileSizeLimit) {
        throw BadArt("{} is past the limit of {} MB", path.string(), fileSizeLimit >> 20);
    }
    Bytes bytes(size);
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        throw BadArt("cannot read {}: {}", path.string(), std::strerror(errno));
    }
    return bytes;
}

void writeFile(const Path& path, ByteSpan bytes) {
    std::ofstream file(path, std::ios::binary);
    if (!file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush()) {
        throw BadArt("cannot write {}: {}", path.string(), std::strerror(errno));
    }
}

std::string_view asText(ByteSpan bytes) {
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

ByteSpan asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

std::string lowerCase(std::string text) {
    for (char& c : text) {
        c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    }
    return text;
}

std::string endingOf(const Path& path) {
    return lowerCase(path.extension());
}

} // namespace palmkvm::bitmap
