#include "replay/dwarf/location.hpp"

#include "replay/dwarf/readings.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace palmkvm::dwarf {
namespace {

using Pieces = std::vector<std::optional<std::uint8_t>>;

Location holding(std::uint64_t value) {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof value>>(value);
    return Location(Pieces(bytes.begin(), bytes.end()));
}

Location holding(const Dwarf_Block& block) {
    return Location(Pieces(block.data, block.data + block.length));
}

std::optional<std::uint64_t> arithmetic(unsigned operation, std::uint64_t a, std::uint64_t b) {
    const auto signedA = static_cast<std::int64_t>(a);
    const auto signedB = static_cast<std::int64_t>(b);
    // clang-format off
    switch (operation) {
    case DW_OP_plus: return a + b;
    case DW_OP_minus: return a - b;
    case DW_OP_mul: return a * b;
    case DW_OP_and: return a & b;
    case DW_OP_or: return a | b;
    case DW_OP_xor: return a ^ b;
    case DW_OP_shl: return a << (b & 63);
    case DW_OP_shr: return a >> (b & 63);
    case DW_OP_shra: return signedA >> (b & 63);
    case DW_OP_div: return b != 0 && b != ~0UL ? std::optional(signedA / signedB) : std::nullopt;
    case DW_OP_mod: return b != 0 ? std::optional(a % b) : std::nullopt;
    case DW_OP_eq: return a == b;
    case DW_OP_ne: return a != b;
    case DW_OP_lt: return signedA < signedB;
    case DW_OP_le: return signedA <= signedB;
    case DW_OP_gt: return signedA > signedB;
    case DW_OP_ge: return signedA >= signedB;
    default: return std::nullopt;
    }
    // clang-format on
}

/// Runs a DWARF expression. It knows the usual operations, and any other gives no location.
class Evaluator {
public:
    Evaluator(const Die& owner, unsigned attribute, const Surroundings& surroundings)
        : surroundings_(surroundings) {
        const NativeFrame* const frame = surroundings.frame;
        Dwarf_Op* first = nullptr;
        std::size_t count = 0;
        if (dwarf_getlocation_addr(dwarf_attr_integrate(owner.raw(), attribute, &attribute_),
                                   frame != nullptr ? frame->call - surroundings.base : 0, &first,
                                   &count, 1) == 1) {
            operations_ = {first, count};
        }
    }

    Location run() {
        Pieces pieces;
        for (const Dwarf_Op& operation : operations_) {
            if (operation.atom == DW_OP_piece) {
                const Location piece = takeResult();
                for (std::size_t i = 0; i < operation.number; ++i) {
                    const auto byte = (piece + i).number(1);
                    pieces.push_back(byte ? std::optional(static_cast<std::uint8_t>(*byte))
                                          : std::nullopt);
                }
            } else if (!result_ && !perform(operation)) {
                result_ = Location();
            }
        }
        return pieces.empty() ? takeResult() : Location(std::move(pieces));
    }

    /// For a frame base or an argument, which is a number whether or not it is given as a register.
    std::optional<std::uint64_t> runForNumber() {
        for (const Dwarf_Op& operation : operations_) {
            if (!perform(operation)) {
                return std::nullopt;
            }
        }
        return result_ ? result_->number() : pop();
    }

private:
    Location takeResult() {
        Location result = result_          ? *result_
                          : stack_.empty() ? Location()
                                           : Location(stack_.back());
        result_.reset();
        stack_.clear();
        return result;
    }

    std::optional<std::uint64_t> pop() {
        if (stack_.empty()) {
            return std::nullopt;
        }
        const std::uint64_t top = stack_.back();
        stack_.pop_back();
        return top;
    }

    bool push(std::optional<std::uint64_t> value, std::uint64_t plus = 0) {
        stack_.push_back(value.value_or(0) + plus);
        return value.has_value();
    }

    bool endWith(std::optional<std::uint64_t> value) {
        result_ = holding(value.value_or(0));
        return value.has_value();
    }

    /// It is read as memory, from the frame's record, so that Readings notice when it changes.
    std::optional<std::uint64_t> inRegister(unsigned number) const {
        const NativeFrame* const frame = surroundings_.frame;
        return frame != nullptr && frame->registers.contains(number)
                   ? Location(std::bit_cast<std::uintptr_t>(&frame->registers.at(number))).number()
                   : std::nullopt;
    }

    /// What a register held when the function was entered, by its caller's record of the call.
    std::optional<std::uint64_t> onEntry(const Dwarf_Op& operation) {
        const auto registerOf = [](Dwarf_Attribute* attribute) {
            Dwarf_Op* first = nullptr;
            std::size_t count = 0;
            return dwarf_getlocation(attribute, &first, &count) == 0 && count == 1 &&
                           first->atom >= DW_OP_reg0 && first->atom <= DW_OP_reg31
                       ? first->atom
                       : 0;
        };
        Dwarf_Attribute found;
        const int wanted =
            dwarf_getlocation_attr(&attribute_, &operation, &found) == 0 ? registerOf(&found) : 0;
        for (const Die& argument : surroundings_.callSite.children()) {
            if (wanted != 0 &&
                registerOf(dwarf_attr(argument.raw(), DW_AT_location, &found)) == wanted) {
                return Evaluator(argument, DW_AT_call_value, *surroundings_.caller).runForNumber();
            }
        }
        return std::nullopt;
    }

    /// Copies the entry that lies so far under the top.
    bool pick(std::size_t depth) {
        return depth < stack_.size() && push(stack_[stack_.size() - 1 - depth]);
    }

    bool perform(const Dwarf_Op& operation) {
        const unsigned atom = operation.atom;
        if (atom >= DW_OP_lit0 && atom <= DW_OP_lit31) {
            return push(atom - DW_OP_lit0);
        }
        if (atom >= DW_OP_reg0 && atom <= DW_OP_reg31) {
            return endWith(inRegister(atom - DW_OP_reg0));
        }
        if (atom >= DW_OP_breg0 && atom <= DW_OP_breg31) {
            return push(inRegister(atom - DW_OP_breg0), operation.number);
        }
        if (atom >= DW_OP_const1u && atom <= DW_OP_consts) {
            return push(operation.number);
        }
        switch (atom) {
        case DW_OP_addr:
            return push(operation.number, surroundings_.base);
        case DW_OP_addrx: {
            Dwarf_Attribute entry;
            Dwarf_Addr address = 0;
            return dwarf_getlocation_attr(&attribute_, &operation, &entry) == 0 &&
                   dwarf_formaddr(&entry, &address) == 0 && push(address, surroundings_.base);
        }
        case DW_OP_fbreg:
            return push(
                Evaluator(surroundings_.subprogram, DW_AT_frame_base, surroundings_).runForNumber(),
                operation.number);
        case DW_OP_call_frame_cfa:
            return surroundings_.frame != nullptr && push(surroundings_.frame->cfa);
        case DW_OP_plus_uconst:
            return push(pop(), operation.number);
        case DW_OP_deref:
            return push(Location(pop().value_or(0)).number());
        case DW_OP_deref_size:
            return push(Location(pop().value_or(0)).number(operation.number));
        case DW_OP_entry_value:
            return push(onEntry(operation));
        case DW_OP_dup:
            return pick(0);
        case DW_OP_over:
            return pick(1);
        case DW_OP_drop:
            return pop().has_value();
        case DW_OP_swap: {
            const auto top = pop();
            const auto under = pop();
            return push(top) && push(under);
        }
        case DW_OP_not:
        case DW_OP_neg: {
            const auto value = pop();
            return value && push(~*value, atom == DW_OP_neg ? 1 : 0);
        }
        case DW_OP_stack_value:
            return endWith(pop());
        case DW_OP_implicit_value: {
            Dwarf_Block block{};
            dwarf_getlocation_implicit_value(&attribute_, &operation, &block);
            result_ = holding(block);
            return true;
        }
        default:
            const auto b = pop();
            const auto a = pop();
            return a && b && push(arithmetic(atom, *a, *b));
        }
    }

    const Surroundings& surroundings_;
    Dwarf_Attribute attribute_{};
    std::span<const Dwarf_Op> operations_;
    std::vector<std::uint64_t> stack_;
    std::optional<Location> result_;
};

} // namespace

Location Location::operator+(std::size_t offset) const {
    if (address_) {
        return Location(*address_ + offset);
    }
    return Location(
        Pieces(bytes_.begin() + static_cast<std::ptrdiff_t>(std::min(offset, bytes_.size())),
               bytes_.end()));
}

bool Location::read(std::span<std::byte> to) const {
    if (address_) {
        return readMemory(*address_, to);
    }
    for (std::size_t i = 0; i < to.size(); ++i) {
        if (i >= bytes_.size() || !bytes_[i]) {
            return false;
        }
        to[i] = std::byte{*bytes_[i]};
    }
    return true;
}

std::optional<std::uint64_t> Location::number(std::size_t size) const {
    std::uint64_t value = 0;
    return size <= sizeof value && read(std::as_writable_bytes(std::span(&value, 1)).first(size))
               ? std::optional(value)
               : std::nullopt;
}

Location locate(const Die& variable, const Surroundings& surroundings) {
    Dwarf_Attribute constant;
    if (dwarf_attr_integrate(variable.raw(), DW_AT_const_value, &constant) == nullptr) {
        return Evaluator(variable, DW_AT_location, surroundings).run();
    }
    if (Dwarf_Block block; dwarf_formblock(&constant, &block) == 0) {
        return holding(block);
    }
    const auto number = variable.number(DW_AT_const_value);
    return number ? holding(*number) : Location();
}

} // namespace palmkvm::dwarf
