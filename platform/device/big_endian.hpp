#pragma once

// The numbers in Palm and MIDI files.

#include "device/bytes.hpp"

#include <span>
#include <stdexcept>
#include <string_view>

namespace palmkvm {

/// Four characters packed big-endian, such as a type or a creator.
enum class FourCc : std::uint32_t {};

constexpr FourCc fourCc(std::string_view characters) {
    std::uint32_t packed = 0;
    for (const char character : characters) {
        packed = packed << 8 | static_cast<std::uint8_t>(character);
    }
    return FourCc{packed};
}

/// Reads from the front of some bytes. Throws std::runtime_error where they run out.
class BigEndianReader {
public:
    explicit BigEndianReader(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

    std::span<const std::uint8_t> take(std::size_t count) {
        if (count > rest_.size()) {
            throw std::runtime_error("it is cut short");
        }
        const auto taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }
    template <class Number>
    Number read(std::size_t size = sizeof(Number)) {
        Number number = 0;
        for (const std::uint8_t byte : take(size)) {
            number = static_cast<Number>(number << 8 | byte);
        }
        return number;
    }
    std::span<const std::uint8_t> rest() const { return rest_; }

private:
    std::span<const std::uint8_t> rest_;
};

template <class Number>
void appendBigEndian(Bytes& bytes, Number number, std::size_t size = sizeof(Number)) {
    while (size-- > 0) {
        bytes.push_back(static_cast<std::uint8_t>(number >> 8 * size));
    }
}

} // namespace palmkvm
