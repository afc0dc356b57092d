#include "originals/contents.hpp"

#include "originals/zip_file.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>

namespace palmkvm::originals {
namespace {

namespace fs = std::filesystem;

bool isHidden(std::string_view path) {
    return path.starts_with('.') || path.find("/.") != std::string_view::npos;
}

/// Archivers on Windows have written backslashes, and some start each name with "./".
std::string plainEntryName(std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    return fs::path(name).lexically_normal().relative_path().string();
}

bool leadsOutOf(const fs::path& root, const fs::path& path) {
    return *fs::relative(path, root).begin() == "..";
}

bool isFileWithin(const fs::path& root, const fs::directory_entry& entry) {
    std::error_code brokenLink;
    return entry.is_regular_file(brokenLink) && !(entry.is_symlink() && leadsOutOf(root, entry));
}

} // namespace

void Tally::add(std::string_view name, std::uint64_t size) {
    ++count_;
    size_ += name.size() + std::min<std::uint64_t>(size, unpackedSizeLimit + 1);
}

void Tally::requireWithinLimits() const {
    if (!withinLimits()) {
        throw std::runtime_error(
            isTooMany() ? fmt::format("it holds more than the limit of {} files", fileCountLimit)
                        : fmt::format("its files come to more than the limit of {} MB",
                                      unpackedSizeLimit >> 20));
    }
}

void requireWithinLimits(const vm::Archive& archive) {
    if (archive.classes.size() > vm::Archive::classLimit) {
        throw std::runtime_error(
            fmt::format("it has more than the limit of {} classes", vm::Archive::classLimit));
    }
    Tally tally;
    for (const Files* files : {&archive.classes, &archive.resources}) {
        for (const auto& [name, bytes] : *files) {
            tally.add(name, bytes.size());
        }
    }
    tally.requireWithinLimits();
}

bool isZip(ByteSpan file) {
    return charsOf(file).starts_with("PK\3\4") || charsOf(file).starts_with("PK\5\6");
}

bool isClassFile(ByteSpan file) {
    return charsOf(file).starts_with("\xCA\xFE\xBA\xBE");
}

bool hasEnding(std::string_view name, std::string_view ending) {
    return name.size() >= ending.size() &&
           strncasecmp(&name[name.size() - ending.size()], ending.data(), ending.size()) == 0;
}

std::string_view folderOf(std::string_view path) {
    return path.substr(0, path.rfind('/') + 1);
}

std::string_view leafOf(std::string_view path) {
    return path.substr(folderOf(path).size());
}

Files unzip(ByteSpan file) {
    const std::vector<ZipEntry> entries = listZip(file);
    std::map<std::string, const ZipEntry*> wanted;
    Tally tally;
    for (const ZipEntry& entry : entries) {
        const std::string name = plainEntryName(entry.name);
        if (!leafOf(name).empty() && !isHidden(name)) {
            tally.add(name, entry.size);
            tally.requireWithinLimits();
            wanted.emplace(name, &entry);
        }
    }
    Files files;
    for (const auto& [name, entry] : wanted) {
        if (entry->isEncrypted) {
            throw std::runtime_error("it is a zip file with a password");
        }
        if (files.emplace(name, entry->read()).first->second.size() != entry->size) {
            throw DamagedZip("an entry is not of its stated size");
        }
    }
    return files;
}

Listing listFolder(const fs::path& folder) {
    Listing listing;
    // Empty folders count too, so that no search is long.
    std::size_t visited = 0;
    for (fs::recursive_directory_iterator each(folder,
                                               fs::directory_options::skip_permission_denied);
         each != end(each) && !listing.tally.isTooMany(); ++each) {
        const std::string name = each->path().lexically_relative(folder).string();
        if (isHidden(name)) {
            each.disable_recursion_pending();
        } else if (isFileWithin(folder, *each)) {
            listing.tally.add(name, each->file_size());
            listing.names.push_back(name);
        } else if (++visited > fileCountLimit) {
            listing.tally.add(name, 0);
        }
    }
    std::sort(listing.names.begin(), listing.names.end());
    return listing;
}

std::vector<std::string> listFiles(const fs::path& root, const std::string& folder) {
    std::vector<std::string> names;
    std::error_code missing;
    if (isHidden(folder) || !fs::is_directory(root / folder, missing) ||
        leadsOutOf(root, root / folder)) {
        return names;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(root / folder, missing)) {
        if (std::string name = entry.path().filename();
            !isHidden(name) && isFileWithin(root, entry)) {
            names.push_back(std::move(name));
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

} // namespace palmkvm::originals
