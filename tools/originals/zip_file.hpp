#pragma once

// What is asked of a zip library: libzip in zip_file.cpp, and the script's on the page.

#include "device/bytes.hpp"

#include <functional>
#include <span>
#include <stdexcept>
#include <string>

namespace palmkvm::originals {

struct DamagedZip : std::runtime_error {
    explicit DamagedZip(const std::string& cause)
        : std::runtime_error("it is a zip file that is damaged or cut short (" + cause + ")") {}
};

struct ZipEntry {
    std::string name;
    std::uint64_t size = 0; ///< As it is stated.
    bool isEncrypted = false;
    /// Tests the checksum, and does not read far past the stated size.
    std::function<Bytes()> read;
};

/// `file` must outlive the entries. This and their `read` throw DamagedZip.
std::vector<ZipEntry> listZip(std::span<const std::uint8_t> file);

} // namespace palmkvm::originals
