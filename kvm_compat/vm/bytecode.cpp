#include "vm/bytecode.hpp"

#include "device/big_endian.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace palmkvm::vm {
namespace {

// clang-format off
enum class OperandFormat : std::uint8_t {
    unknown, none, byte, signedByte, signedShort, index, paddedIndex, indexAndCount, local,
    increment, branch, wideBranch, table, pairs
};
// clang-format on

struct OpcodeRow {
    Opcode opcode = Opcode::nop;
    OperandFormat format = OperandFormat::unknown;
    std::int32_t operand = 0; ///< What a short form implies.
    std::string_view name, effect;
};

constexpr std::uint8_t widePrefix = 196;

constexpr std::array<OpcodeRow, 256> opcodeRows = [] {
    using enum OperandFormat;
    std::array<OpcodeRow, 256> rows{};
    // The gaps in the table, up to the last return, are float's and double's.
    for (std::size_t number = 0; number <= static_cast<int>(Opcode::vreturn); ++number) {
        const bool takesLocal = number == 23 || number == 24 || number == 56 || number == 57;
        rows[number] = {Opcode::floatingPoint, takesLocal ? local : none};
    }
#define PALMKVM_OPCODE_ROW(number, name, format, effect)                                           \
    rows[number] = {Opcode::name, format, 0, #name, effect};
    PALMKVM_OPCODES(PALMKVM_OPCODE_ROW)
#undef PALMKVM_OPCODE_ROW
    rows[255].format = unknown;

    const auto shortForms = [&](std::size_t number, Opcode general, int first, int last) {
        for (int operand = first; operand <= last; ++operand) {
            rows[number].opcode = general;
            rows[number++].operand = operand;
        }
    };
    shortForms(2, Opcode::bipush, -1, 5);
    shortForms(9, Opcode::lconst, 0, 1);
    shortForms(26, Opcode::iload, 0, 3);
    shortForms(30, Opcode::lload, 0, 3);
    shortForms(42, Opcode::aload, 0, 3);
    shortForms(59, Opcode::istore, 0, 3);
    shortForms(63, Opcode::lstore, 0, 3);
    shortForms(75, Opcode::astore, 0, 3);
    rows[19] = {Opcode::ldc, index};
    rows[200] = {Opcode::jump, wideBranch};
    rows[201] = {Opcode::jsr, wideBranch};
    return rows;
}();

/// Reads one bytecode at a time. Its targets are still offsets.
class BytecodeReader {
public:
    explicit BytecodeReader(std::span<const std::uint8_t> code) : in_(code), size_(code.size()) {}

    bool atEnd() const { return in_.rest().empty(); }

    Bytecode next() {
        using enum OperandFormat;
        start_ = offset();
        std::uint8_t number = u1();
        const bool wide = number == widePrefix;
        number = wide ? u1() : number;
        const OpcodeRow& row = opcodeRows[number];
        if (row.format == unknown || (wide && row.format != local && row.format != increment)) {
            throw ClassFormatError(fmt::format("it has the unknown opcode {}", number));
        }
        Bytecode read{start_, row.opcode, row.operand};
        switch (row.format) {
        case byte:
        case local:
        case increment:
            read.operand = wide ? u2() : u1();
            read.count = row.format != increment ? 0 : wide ? s2() : s1();
            break;
        case signedByte:
        case signedShort:
            read.operand = row.format == signedByte ? s1() : s2();
            break;
        case index:
        case paddedIndex:
        case indexAndCount:
            read.operand = u2();
            read.count = row.format == index ? 0 : row.format == paddedIndex ? u2() : u1();
            break;
        case branch:
        case wideBranch:
            read.target = target(row.format == branch ? s2() : s4());
            break;
        case table:
        case pairs:
            readSwitch(read);
            break;
        default:
            break;
        }
        return read;
    }

private:
    int offset() const { return static_cast<int>(size_ - in_.rest().size()); }
    std::uint8_t u1() { return in_.read<std::uint8_t>(); }
    std::uint16_t u2() { return in_.read<std::uint16_t>(); }
    std::int32_t s1() { return static_cast<std::int8_t>(u1()); }
    std::int32_t s2() { return static_cast<std::int16_t>(u2()); }
    std::int32_t s4() { return static_cast<std::int32_t>(in_.read<std::uint32_t>()); }
    /// One that is far out of range stays out of range.
    int target(std::int64_t distance) const {
        return start_ + distance < 0 || distance > UINT16_MAX ? INT32_MAX
                                                              : static_cast<int>(start_ + distance);
    }

    void readSwitch(Bytecode& read) {
        in_.take(-offset() & 3);
        read.target = target(s4());
        if (read.opcode == Opcode::tableswitch) {
            std::int64_t key = s4();
            for (const std::int64_t last = s4(); key <= last; ++key) {
                read.cases.push_back({static_cast<std::int32_t>(key), target(s4())});
            }
            return;
        }
        for (std::int32_t count = s4(); count > 0; --count) {
            const Bytecode::Case each{s4(), target(s4())};
            if (!read.cases.empty() && each.key <= read.cases.back().key) {
                throw ClassFormatError("a switch in it has its cases out of order");
            }
            read.cases.push_back(each);
        }
    }

    BigEndianReader in_;
    std::size_t size_;
    int start_ = 0;
};

} // namespace

std::string_view nameOf(Opcode opcode) {
    return opcodeRows[static_cast<std::size_t>(opcode)].name;
}

std::string_view stackEffectOf(Opcode opcode) {
    return opcodeRows[static_cast<std::size_t>(opcode)].effect;
}

std::vector<Bytecode> decodeBytecodes(std::span<const std::uint8_t> code) {
    std::vector<Bytecode> list;
    try {
        for (BytecodeReader reader(code); !reader.atEnd();) {
            list.push_back(reader.next());
        }
    } catch (const std::runtime_error& error) {
        throw ClassFormatError(error.what());
    }
    for (Bytecode& each : list) {
        if (each.target >= 0) {
            each.target = bytecodeAt(list, each.target);
        }
        for (Bytecode::Case& option : each.cases) {
            option.target = bytecodeAt(list, option.target);
        }
    }
    return list;
}

int bytecodeAt(std::span<const Bytecode> list, std::int64_t offset) {
    const auto found = std::partition_point(
        list.begin(), list.end(), [&](const Bytecode& each) { return each.offset < offset; });
    if (found == list.end() || found->offset != offset) {
        throw ClassFormatError("its code names a place where no bytecode begins");
    }
    return static_cast<int>(found - list.begin());
}

} // namespace palmkvm::vm
