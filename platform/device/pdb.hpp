#pragma once

// Palm's database files: .pdb, which holds records, and .prc, which holds resources.

#include "device/big_endian.hpp"

#include <span>
#include <string>

namespace palmkvm {

/// A record or a resource.
struct PdbItem {
    static constexpr std::uint8_t deletedBit = 0x80, dirtyBit = 0x40;
    static constexpr std::uint32_t lastRecordId = 0xFF'FFFF;

    Bytes data;
    std::uint32_t id = 0;        ///< 24 bits for a record, 16 for a resource.
    std::uint8_t attributes = 0; ///< A record's only.
    FourCc type{};               ///< A resource's only.

    bool operator==(const PdbItem&) const = default;
};

struct Pdb {
    static constexpr std::size_t sizeLimit = 16 << 20; ///< Of a whole file.
    static constexpr std::size_t itemLimit = 0xFFFF;
    static constexpr std::size_t nameLimit = 31;
    static constexpr std::size_t recordEntrySize = 8, resourceEntrySize = 10;
    static constexpr std::uint16_t resourcesBit = 0x0001, readOnlyBit = 0x0002;

    std::string name; ///< In Windows-1252.
    std::uint16_t attributes = 0;
    std::uint16_t version = 0;
    std::uint32_t created = 0, modified = 0, backedUp = 0; ///< Seconds from 1904.
    std::uint32_t modificationNumber = 0;
    FourCc type{};
    FourCc creator{};
    std::uint32_t idSeed = 0;
    Bytes filler{0, 0}; ///< Whatever lies between the index and the data.
    Bytes appInfo;
    Bytes sortInfo;
    std::vector<PdbItem> items;

    bool holdsResources() const { return (attributes & resourcesBit) != 0; }
    std::string utf8Name() const;

    bool operator==(const Pdb&) const = default;
};

/// Throws std::runtime_error, with the cause, for a file that is damaged or past Pdb::sizeLimit.
Pdb parsePdb(std::span<const std::uint8_t> file);
Bytes serialisePdb(const Pdb& pdb);
/// As Pdb::utf8Name, from the file's first bytes alone.
std::string databaseNameIn(std::span<const std::uint8_t> file);

} // namespace palmkvm
