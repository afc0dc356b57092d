#include "originals/prc.hpp"

#include "bitmap/palm_bitmap.hpp"
#include "device/charset.hpp"
#include "device/pdb.hpp"
#include "originals/main_class.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace palmkvm::originals {
namespace {

constexpr std::size_t typeOffset = 60, creatorOffset = 64;
constexpr FourCc applicationType = fourCc("appl"), ourCreator = fourCc("pKVM");
constexpr FourCc mainResource = fourCc("Main");  // the main class's name
constexpr FourCc classResource = fourCc("Clas"); // a name, a NUL, flags and a class file
constexpr FourCc fileResource = fourCc("Rsrc");  // a name, a NUL and the file
constexpr FourCc titleResource = fourCc("tAIN");
constexpr FourCc iconResource = fourCc("tAIB");
constexpr std::uint32_t launcherId = 1000; // of the title and the large icon
constexpr std::size_t classFlagsSize = 4;
constexpr std::size_t titleLimit = 63;

std::string_view upToNul(ByteSpan bytes) {
    return charsOf(bytes).substr(0, charsOf(bytes).find('\0'));
}

/// A database's name ends in a NUL, which tells its header from a text with the same letters there.
FourCc codeAt(std::string_view file, std::size_t offset) {
    return file.size() >= offset + 4 && file.find('\0') < offset ? fourCc(file.substr(offset, 4))
                                                                 : FourCc{};
}

std::string fromPalmText(std::string_view codes) {
    std::u16string text;
    for (const char code : codes) {
        text += fromPalmCode(static_cast<std::uint8_t>(code));
    }
    return toUtf8(text);
}

/// Without control characters, or spaces at either end.
std::string toPalmText(std::string_view text) {
    std::string codes;
    for (const char16_t character : toUtf16(text)) {
        const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        if (!control && codes.size() < titleLimit && (character != ' ' || !codes.empty())) {
            codes += static_cast<char>(toPalmCode(character).value_or('?'));
        }
    }
    return codes.substr(0, codes.find_last_not_of(' ') + 1);
}

/// "Space Invaders!" gives "Space_Invaders".
std::string oneWord(std::string_view text) {
    std::string word;
    for (const char c : text) {
        if (std::isalnum(static_cast<unsigned char>(c)) != 0 || (c == '-' && !word.empty())) {
            word += c;
        } else if (!word.empty() && word.back() != '_') {
            word += '_';
        }
    }
    word = word.substr(0, Pdb::nameLimit);
    return word.substr(0, word.find_last_not_of('_') + 1);
}

std::pair<std::string, Bytes> unpackFile(ByteSpan resource, std::size_t flagsSize) {
    std::string_view name = upToNul(resource);
    const std::size_t start = name.size() + 1 + flagsSize;
    if (start > resource.size()) {
        throw std::runtime_error("one of its classes or resources is cut short");
    }
    name.remove_prefix(std::min(name.find_first_not_of('/'), name.size()));
    const ByteSpan bytes = resource.subspan(start);
    return {std::string(name), Bytes(bytes.begin(), bytes.end())};
}

void packFiles(const Files& files, FourCc type, std::size_t flagsSize, Pdb& prc) {
    std::uint32_t id = 0;
    for (const auto& [name, bytes] : files) {
        Bytes resource(name.begin(), name.end());
        resource.resize(name.size() + 1 + flagsSize);
        resource.insert(resource.end(), bytes.begin(), bytes.end());
        prc.items.push_back({.data = std::move(resource), .id = id++, .type = type});
    }
}

/// One that cannot be read is no reason to refuse the program.
bitmap::Picture decodeIcon(ByteSpan resource) try {
    const bitmap::Picture icon = bitmap::decodePalm(resource);
    const Rect area = icon.bounds() & iconBounds;
    return area.empty() ? bitmap::Picture() : icon.cropped(area);
} catch (const std::runtime_error&) {
    return {};
}

} // namespace

bool isPalmApplication(ByteSpan file) {
    return codeAt(charsOf(file), typeOffset) == applicationType;
}

bool isPackedHere(std::string_view beginning) {
    return codeAt(beginning, creatorOffset) == ourCreator;
}

std::string storedClassName(std::string_view name) {
    std::string stored = withSlashes(name.substr(0, name.find('\0')));
    return stored.erase(0, stored.find_first_not_of('/'));
}

Original parsePrc(ByteSpan file) {
    const Pdb prc = parsePdb(file);
    Original original;
    std::string title = prc.utf8Name();
    ByteSpan icon;
    for (const PdbItem& item : prc.items) {
        if (item.type == mainResource) {
            original.mainClass = storedClassName(upToNul(item.data));
        } else if (item.type == classResource) {
            auto [name, bytes] = unpackFile(item.data, classFlagsSize);
            original.archive.classes.emplace(storedClassName(name), std::move(bytes));
        } else if (item.type == fileResource) {
            original.archive.resources.insert(unpackFile(item.data, 0));
        } else if (item.type == titleResource && !upToNul(item.data).empty()) {
            title = fromPalmText(upToNul(item.data));
        } else if (item.type == iconResource && (item.id == launcherId || icon.empty())) {
            icon = item.data;
        }
    }
    if (original.mainClass.empty() && original.archive.classes.empty()) {
        throw std::runtime_error("it is a native Palm program, in 68000 code, and palmkvm runs "
                                 "only those written in Java for the KVM");
    }
    requireWithinLimits(original.archive);
    original.icon = icon.empty() ? bitmap::Picture() : decodeIcon(icon);
    setNames(original, prc.utf8Name(), title);
    return original;
}

Bytes serialisePrc(const Original& original) {
    Pdb prc{.name = original.name,
            .attributes = Pdb::resourcesBit,
            .type = applicationType,
            .creator = ourCreator};
    const auto add = [&](FourCc type, std::uint32_t id, const auto& bytes) {
        prc.items.push_back({.data = Bytes(bytes.begin(), bytes.end()), .id = id, .type = type});
    };
    add(titleResource, launcherId, toPalmText(original.title) + '\0');
    if (!original.icon.bounds().empty()) {
        add(iconResource, launcherId, bitmap::encodePalm(original.icon));
    }
    packFiles(original.archive.classes, classResource, classFlagsSize, prc);
    packFiles(original.archive.resources, fileResource, 0, prc);
    // The last resource has no stated length. With this one there, a file that is cut short shows.
    add(mainResource, 1, original.mainClass);
    return serialisePdb(prc);
}

void setNames(Original& original, std::string_view name, std::string_view title) {
    const std::string_view simpleName = leafOf(original.mainClass);
    for (const std::string_view each : {std::string_view("Spotlet"), simpleName, name}) {
        if (std::string word = oneWord(each); !word.empty()) {
            original.name = std::move(word);
        }
    }
    const std::string codes = toPalmText(title);
    original.title = codes.empty() ? original.name : fromPalmText(codes);
}

} // namespace palmkvm::originals
