#include "device/pdb.hpp"

#include "device/big_endian.hpp"
#include "device/charset.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace palmkvm {
namespace {

constexpr std::size_t nameSize = 32;
constexpr std::size_t headerSize = 78;
constexpr std::size_t recordIdSize = 3;

/// Where a block's bytes begin in the file, or 0 if it has none.
struct Placed {
    std::size_t offset;
    Bytes* block;
};

/// Each block runs to the start of the next, so they are cut off from the file's end.
void fillBlocks(std::span<const std::uint8_t> file, std::span<const Placed> blocks) {
    const std::size_t indexEnd = blocks.front().offset;
    std::size_t end = file.size();
    for (std::size_t i = blocks.size(); i-- > 0;) {
        const auto [offset, block] = blocks[i];
        if (offset == 0) {
            continue;
        }
        if (offset > file.size()) {
            throw std::runtime_error(fmt::format(
                "it is cut short: its index points to byte {} of {}", offset, file.size()));
        }
        if (offset > end || offset < indexEnd) {
            throw std::runtime_error("the offsets in its index are out of order");
        }
        block->assign(file.data() + offset, file.data() + end);
        end = offset;
    }
}

std::string nameIn(std::span<const std::uint8_t> field) {
    return {field.begin(), std::find(field.begin(), field.end(), 0)};
}

} // namespace

std::string Pdb::utf8Name() const {
    std::u16string characters;
    for (const char code : name) {
        characters += fromPalmCode(static_cast<std::uint8_t>(code));
    }
    return toUtf8(characters);
}

std::string databaseNameIn(std::span<const std::uint8_t> file) {
    return Pdb{.name = nameIn(file.first(std::min(nameSize, file.size())))}.utf8Name();
}

Pdb parsePdb(std::span<const std::uint8_t> file) {
    if (file.size() > Pdb::sizeLimit) {
        throw std::runtime_error(
            fmt::format("it is larger than the limit of {} MB", Pdb::sizeLimit >> 20));
    }
    Pdb pdb;
    BigEndianReader in(file);
    pdb.name = nameIn(in.take(nameSize));
    pdb.attributes = in.read<std::uint16_t>();
    pdb.version = in.read<std::uint16_t>();
    pdb.created = in.read<std::uint32_t>();
    pdb.modified = in.read<std::uint32_t>();
    pdb.backedUp = in.read<std::uint32_t>();
    pdb.modificationNumber = in.read<std::uint32_t>();
    std::vector<Placed> blocks{{0, &pdb.filler},
                               {in.read<std::uint32_t>(), &pdb.appInfo},
                               {in.read<std::uint32_t>(), &pdb.sortInfo}};
    pdb.type = FourCc{in.read<std::uint32_t>()};
    pdb.creator = FourCc{in.read<std::uint32_t>()};
    pdb.idSeed = in.read<std::uint32_t>();
    if (pdb.name.empty() && pdb.type == FourCc{} && pdb.creator == FourCc{}) {
        throw std::runtime_error("its header is blank");
    }
    if (in.read<std::uint32_t>() != 0) {
        throw std::runtime_error("its header is not that of a Palm database");
    }

    pdb.items.resize(in.read<std::uint16_t>());
    for (PdbItem& item : pdb.items) {
        if (pdb.holdsResources()) {
            item.type = FourCc{in.read<std::uint32_t>()};
            item.id = in.read<std::uint16_t>();
        }
        blocks.push_back({in.read<std::uint32_t>(), &item.data});
        if (!pdb.holdsResources()) {
            item.attributes = in.read<std::uint8_t>();
            item.id = in.read<std::uint32_t>(recordIdSize);
        }
    }
    blocks.front().offset = file.size() - in.rest().size();
    fillBlocks(file, blocks);
    return pdb;
}

Bytes serialisePdb(const Pdb& pdb) {
    const std::size_t entrySize =
        pdb.holdsResources() ? Pdb::resourceEntrySize : Pdb::recordEntrySize;
    const std::size_t indexEnd = headerSize + pdb.items.size() * entrySize;
    std::vector<const Bytes*> blocks{&pdb.filler};
    std::size_t size = indexEnd + pdb.filler.size();
    const auto place = [&](const Bytes& block) {
        blocks.push_back(&block);
        return static_cast<std::uint32_t>(std::exchange(size, size + block.size()));
    };

    Bytes file(pdb.name.begin(), pdb.name.end());
    file.resize(nameSize);
    appendBigEndian(file, pdb.attributes);
    appendBigEndian(file, pdb.version);
    for (const std::uint32_t field :
         {pdb.created, pdb.modified, pdb.backedUp, pdb.modificationNumber,
          pdb.appInfo.empty() ? 0 : place(pdb.appInfo),
          pdb.sortInfo.empty() ? 0 : place(pdb.sortInfo), static_cast<std::uint32_t>(pdb.type),
          static_cast<std::uint32_t>(pdb.creator), pdb.idSeed, std::uint32_t{0}}) {
        appendBigEndian(file, field);
    }
    appendBigEndian(file, static_cast<std::uint16_t>(pdb.items.size()));

    for (const PdbItem& item : pdb.items) {
        if (pdb.holdsResources()) {
            appendBigEndian(file, static_cast<std::uint32_t>(item.type));
            appendBigEndian(file, static_cast<std::uint16_t>(item.id));
        }
        appendBigEndian(file, place(item.data));
        if (!pdb.holdsResources()) {
            appendBigEndian(file, item.attributes);
            appendBigEndian(file, item.id, recordIdSize);
        }
    }
    file.reserve(size);
    for (const Bytes* block : blocks) {
        file.insert(file.end(), block->begin(), block->end());
    }
    return file;
}

} // namespace palmkvm
