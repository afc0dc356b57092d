#include "originals/zip_file.hpp"

#include <zip.h>

#include <memory>

namespace palmkvm::originals {
namespace {

[[noreturn]] void refuseZip(zip_error_t* error) {
    throw DamagedZip(zip_error_strerror(error));
}

using Zip = std::shared_ptr<zip_t>;

Zip openZip(std::span<const std::uint8_t> file) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> cleanUp(&error, zip_error_fini);
    zip_source_t* const source = zip_source_buffer_create(file.data(), file.size(), 0, &error);
    zip_t* const zip = zip_open_from_source(source, ZIP_RDONLY, &error);
    if (zip == nullptr) {
        zip_source_free(source);
        refuseZip(&error);
    }
    return {zip, zip_discard};
}

Bytes readEntry(const Zip& zip, const zip_stat_t& entry) {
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
    bytes.resize(size);
    return bytes;
}

} // namespace

std::vector<ZipEntry> listZip(std::span<const std::uint8_t> file) {
    const Zip zip = openZip(file);
    std::vector<ZipEntry> entries;
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip.get(), 0); ++i) {
        zip_stat_t entry;
        if (zip_stat_index(zip.get(), i, 0, &entry) != 0) {
            refuseZip(zip_get_error(zip.get()));
        }
        entries.push_back({entry.name, entry.size, entry.encryption_method != ZIP_EM_NONE,
                           [zip, entry] { return readEntry(zip, entry); }});
    }
    return entries;
}

} // namespace palmkvm::originals
