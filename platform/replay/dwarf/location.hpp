#pragma once

#include "replay/dwarf/die.hpp"
#include "replay/dwarf/native_stack.hpp"

#include <span>

namespace palmkvm::dwarf {

/// Where a value's bytes are: in this process's memory, or gathered from registers and constants.
class Location {
public:
    /// Of a value that has been optimised out.
    Location() = default;
    explicit Location(std::uintptr_t address) : address_(address) {}
    /// A byte that is empty has been optimised out.
    explicit Location(std::vector<std::optional<std::uint8_t>> bytes) : bytes_(std::move(bytes)) {}

    bool isInMemory() const { return address_.has_value(); }
    bool isNowhere() const { return !address_ && bytes_.empty(); }
    Location operator+(std::size_t offset) const;
    /// False if the bytes are not all there. A bad address does no harm.
    bool read(std::span<std::byte> to) const;
    /// A little-endian number of up to eight bytes.
    std::optional<std::uint64_t> number(std::size_t size = sizeof(void*)) const;

private:
    std::optional<std::uintptr_t> address_;
    std::vector<std::optional<std::uint8_t>> bytes_;
};

/// What a variable's location is worked out from.
struct Surroundings {
    std::uintptr_t base = 0;            ///< Where the module is loaded.
    const NativeFrame* frame = nullptr; ///< Null for a static.
    Die subprogram;
    /// The frame that called, and its record of the call, which may say what the arguments were.
    const Surroundings* caller = nullptr;
    Die callSite;
};

Location locate(const Die& variable, const Surroundings& surroundings);

} // namespace palmkvm::dwarf
