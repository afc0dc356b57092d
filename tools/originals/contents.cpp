#include "originals/contents.hpp"

#include <fmt/format.h>
#include <strings.h>
#include <zip.h>

#include <algorithm>
#include <memory>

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

[[noreturn]] void refuseZip(zip_error_t* error) {
    throw std::runtime_error(fmt::format("it is a zip file that is damaged or cut short ({})",
                                         zip_error_strerror(error)));
}

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Zip openZip(ByteSpan file) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> cleanUp(&error, zip_error_fini);
    zip_source_t* const source = zip_source_buffer_create(file.data(), file.size(), 0, &error);
    Zip zip(zip_open_from_source(source, ZIP_RDONLY, &error), zip_discard);
    if (!zip) {
        zip_source_free(source);
        refuseZip(&error);
    }
    return zip;
}

Bytes readEntry(const Zip& zip, const zip_stat_t& entry) {
    if (entry.encryption_method != ZIP_EM_NONE) {
        throw std::runtime_error("it is a zip file with a password");
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(zip.get(), entry.index, 0), zip_fclose);
    if (!file) {
        refuseZip(zip_get_error(zip.get()));
    }
    // The checksum is tested only by a read past the end.
    Bytes bytes(entry.size + 1);
    const zip_int64_t size = zip_fread(file.get(), bytes.data(), bytes.size());
    const zip_int64_t more = zip_fread(file.get(), &bytes.back(), 1);
    if (size < 0 || more < 0) {
        refuseZip(zip_file_get_error(file.get()));
    }
    bytes.pop_back();
    if (static_cast<std::size_t>(size) != bytes.size()) {
        throw std::runtime_error("it is a damaged zip file: an entry is not of its stated size");
    }
    return bytes;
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
    return asText(file).starts_with("PK\3\4") || asText(file).starts_with("PK\5\6");
}

bool isClassFile(ByteSpan file) {
    return asText(file).starts_with("\xCA\xFE\xBA\xBE");
}

bool hasEnding(std::string_view name, std::string_view ending) {
    return name.size() >= ending.size() &&
           strncasecmp(&name[name.size() - ending.size()], ending.data(), ending.size()) == 0;
}

std::string_view asText(ByteSpan bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::string_view folderOf(std::string_view path) {
    return path.substr(0, path.rfind('/') + 1);
}

std::string_view leafOf(std::string_view path) {
    return path.substr(folderOf(path).size());
}

Files unzip(ByteSpan file) {
    const Zip zip = openZip(file);
    std::map<std::string, zip_stat_t> entries;
    Tally tally;
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip.get(), 0); ++i) {
        zip_stat_t entry;
        if (zip_stat_index(zip.get(), i, 0, &entry) != 0) {
            refuseZip(zip_get_error(zip.get()));
        }
        const std::string name = plainEntryName(entry.name);
        if (!leafOf(name).empty() && !isHidden(name)) {
            tally.add(name, entry.size);
            tally.requireWithinLimits();
            entries.emplace(name, entry);
        }
    }
    Files files;
    for (const auto& [name, entry] : entries) {
        files.emplace(name, readEntry(zip, entry));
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
