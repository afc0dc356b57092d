#include "originals/sources.hpp"

#include "device/charset.hpp"

#include <algorithm>
#include <cctype>
#include <functional>

namespace palmkvm::originals {
namespace {

std::string decodeSource(ByteSpan bytes) {
    std::string_view text = charsOf(bytes);
    std::u16string wide;
    if (const bool big = text.starts_with("\xFE\xFF"); big || text.starts_with("\xFF\xFE")) {
        for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
            wide += static_cast<char16_t>(bytes[big ? i : i + 1] << 8 | bytes[big ? i + 1 : i]);
        }
        return toUtf8(wide);
    }
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    if (toUtf8(toUtf16(text)) == text) {
        return std::string(text);
    }
    for (const char latin1 : text) {
        wide += static_cast<std::uint8_t>(latin1);
    }
    return toUtf8(wide);
}

bool isNamePart(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return std::isalnum(byte) != 0 || c == '_' || c == '$' || byte >= 0x80;
}

std::size_t tokenLength(std::string_view text) {
    if (text.starts_with("//")) {
        return text.find('\n');
    }
    if (text.starts_with("/*")) {
        return std::min(text.find("*/", 2), text.size()) + 2;
    }
    std::size_t length = 1;
    if (text[0] == '"' || text[0] == '\'') {
        while (length < text.size() && text[length] != text[0] && text[length] != '\n') {
            length += text[length] == '\\' ? 2 : 1;
        }
        return length + 1;
    }
    while (isNamePart(text[0]) && length < text.size() && isNamePart(text[length])) {
        ++length;
    }
    return length;
}

/// Words, quoted literals and single other characters. Spaces and comments are left out.
std::vector<std::string_view> tokensOf(std::string_view text) {
    std::vector<std::string_view> tokens;
    while (!text.empty()) {
        const std::string_view token = text.substr(0, tokenLength(text));
        text.remove_prefix(token.size());
        if (std::isspace(static_cast<unsigned char>(token[0])) == 0 && !token.starts_with("//") &&
            !token.starts_with("/*")) {
            tokens.push_back(token);
        }
    }
    return tokens;
}

bool declaresType(std::string_view token) {
    return token == "class" || token == "interface";
}

} // namespace

Source::Source(std::filesystem::path where, ByteSpan bytes) : path(std::move(where)) {
    char before = 0;
    for (const char c : decodeSource(bytes)) {
        if (c != '\n' || before != '\r') {
            text += c == '\r' ? '\n' : c;
        }
        before = c;
    }
    // DOS editors ended a file with Ctrl-Z.
    text.erase(text.find_last_not_of('\x1A') + 1);
}

std::string Source::fileName() const {
    const std::vector<std::string_view> tokens = tokensOf(text);
    std::string name = path.stem().string();
    bool isPublic = false;
    int depth = 0;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        depth += static_cast<int>(tokens[i] == "{") - static_cast<int>(tokens[i] == "}");
        isPublic = isPublic || (depth == 0 && tokens[i] == "public");
        if (isPublic && declaresType(tokens[i])) {
            name = tokens[i + 1];
            break;
        }
    }
    std::replace_if(name.begin(), name.end(), std::not_fn(isNamePart), '_');
    return name + ".java";
}

std::string Source::packageFolder() const {
    const std::vector<std::string_view> tokens = tokensOf(text);
    std::string folder;
    if (!tokens.empty() && tokens[0] == "package") {
        for (std::size_t i = 1; i < tokens.size() && tokens[i - 1] != ";"; i += 2) {
            folder.append(tokens[i]) += '/';
        }
    }
    return folder;
}

bool Source::looksLikeJava() const {
    const std::vector<std::string_view> tokens = tokensOf(text);
    const auto declaration = std::find_if(tokens.begin(), tokens.end(), declaresType);
    static const std::set<std::string_view> openings{
        "package", "import", "public", "final", "abstract", "strictfp", "class", "interface", ";"};
    return declaration != tokens.end() && openings.contains(tokens[0]) &&
           std::find(declaration, tokens.end(), "{") != tokens.end() &&
           text.find('\0') == std::string::npos;
}

std::string Source::withNewKeywordsRenamed() const {
    std::string renamed;
    std::size_t copied = 0;
    const std::vector<std::string_view> tokens = tokensOf(text);
    const std::set<std::string_view> taken(tokens.begin(), tokens.end());
    for (const std::string_view token : tokens) {
        if (token == "enum" || token == "assert") {
            const std::size_t start = token.data() - text.data();
            std::string name(token);
            while (taken.contains(name)) {
                name += '_';
            }
            renamed.append(text, copied, start - copied) += name;
            copied = start + token.size();
        }
    }
    return renamed.append(text, copied);
}

Source::Mentions Source::mentions() const {
    Mentions found;
    std::string name;
    for (const std::string_view token : tokensOf(text)) {
        if (token[0] == '"') {
            found.strings.emplace(token.substr(1, token.size() - 2));
        } else if (isNamePart(token[0])) {
            constexpr std::size_t longestPath = 512;
            name.erase(name.ends_with('.') && name.size() < longestPath ? name.size() : 0);
            found.names.insert(name += token);
        } else if (token == ".") {
            name += '.';
        } else {
            name.clear();
        }
    }
    return found;
}

} // namespace palmkvm::originals
