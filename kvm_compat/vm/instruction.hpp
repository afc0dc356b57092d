#pragma once

// What the interpreter runs. A method's locals and stack places are its registers, and an
// instruction names its operands, so `iload 1; iload 2; iadd; istore 3` is one `add`.

#include "vm/object.hpp"

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace palmkvm::vm {

struct JavaMethod;

// a, b, c and d are registers, unless it says otherwise. Each `...Number` follows its plain form,
// and has `wide` in place of c, or for a branch, n.
// clang-format off
#define PALMKVM_OPERATIONS(X) \
    X(move)                 /* a = b */ \
    X(moveTwo)              /* a = b, then c = d */ \
    X(constant)             /* a = wide */ \
    X(add) X(addNumber)     /* a = b + c, and so on, for ints */ \
    X(subtract) X(multiply) \
    X(sum)                  /* a = c * scales[0] + d * scales[1] + n */ \
    X(bitAnd) X(bitAndNumber) X(bitOr) X(bitOrNumber) X(bitXor) X(bitXorNumber) /* longs too */ \
    X(shiftLeft) X(shiftRight) X(shiftRightNumber) X(shiftUnsigned) X(shiftUnsignedNumber) \
    X(divide) X(divideNumber) X(remainder) X(remainderNumber) /* by n > 1, as b * wide >> d */ \
    X(toByte) X(toChar) X(toShort) X(toInt) /* a = b, narrowed */ \
    X(longAdd) X(longAddNumber) X(longSubtract) X(longSubtractNumber) \
    X(longMultiply) X(longMultiplyNumber) X(longDivide) X(longRemainder) X(longNegate) \
    X(longShiftLeft) X(longShiftLeftNumber) X(longShiftRight) X(longShiftRightNumber) \
    X(longShiftUnsigned) X(longShiftUnsignedNumber) \
    X(longCompare)          /* a = -1, 0 or 1 */ \
    X(ifEqual) X(ifEqualNumber) X(ifNotEqual) X(ifNotEqualNumber) /* if b == c go to target */ \
    X(ifLess) X(ifLessNumber) X(ifNotLess) X(ifNotLessNumber) \
    X(ifGreater) X(ifGreaterNumber) X(ifNotGreater) X(ifNotGreaterNumber) \
    X(stepIfLess) X(stepIfLessNumber) /* b += the signed number d, then as ifLess */ \
    X(stepIfBelowLength)    /* b += the signed number d, a = c.length, then as b < a */ \
    X(jump)                 /* go to target */ \
    X(tableSwitch)          /* go to the case for b, among cases whose keys count up from n */ \
    X(lookupSwitch)         /* go to the case for b, among any cases */ \
    X(charge)               /* pay for the bytecodes so far, before a loop */ \
    X(length)               /* a = b.length */ \
    /* a = b[c + n]. Each `...AtSum` has an index that is worked out as by `sum`. */ \
    X(loadByte) X(loadByteAtSum) X(loadChar) X(loadCharAtSum) X(loadShort) X(loadShortAtSum) \
    X(loadInt) X(loadIntAtSum) X(loadLong) X(loadLongAtSum) X(loadObject) X(loadObjectAtSum) \
    /* b[c + n] = a, and likewise. Each `...Number` has `wide` in place of a. */ \
    X(storeByte) X(storeByteAtSum) X(storeByteNumber) X(storeChar) X(storeCharAtSum) X(storeCharNumber) \
    X(storeShort) X(storeShortAtSum) X(storeShortNumber) X(storeInt) X(storeIntAtSum) X(storeIntNumber) \
    X(storeLong) X(storeLongAtSum) X(storeLongNumber) X(storeObject) X(storeObjectAtSum) X(storeObjectNumber) \
    X(getField) X(putField) /* a = slot n of b, and the reverse */ \
    X(getStatic) X(putStatic) /* a = *slot, and the reverse */ \
    X(callStatic)           /* b = c, b + 1 = d, then a = method(b, b + 1...) */ \
    X(callDirect)           /* the same, where b must not be null */ \
    X(callVirtual)          /* the same, with entry n of b's method table */ \
    X(callInterface)        /* the same, with b's own form of method */ \
    X(returnValue)          /* give b to the caller */ \
    X(returnVoid) \
    X(returnToCpp)          /* leave the interpreter */ \
    X(newObject)            /* a = new type */ \
    X(newArray)             /* a = new type, with n lengths from b on */ \
    X(classObject)          /* a = type.class */ \
    X(cast)                 /* a = (type) b */ \
    X(instanceOf)           /* a = b instanceof type */ \
    X(lock) X(unlock)       /* b's monitor */ \
    X(throwObject)          /* throw b */ \
    X(initialise)           /* initialise a class, and then become what its Position says */ \
    X(fail)                 /* throw failure: what could not be linked has been reached */
// clang-format on

enum class Operation : std::uint8_t {
#define PALMKVM_OPERATION_NAME(name) name,
    PALMKVM_OPERATIONS(PALMKVM_OPERATION_NAME)
#undef PALMKVM_OPERATION_NAME
};

/// An error that is thrown only if the code that has it is reached.
struct Failure {
    const char* errorClass;
    std::string message;
};

using Register = std::uint16_t;
struct Instruction;

struct SwitchCase {
    std::int32_t key;
    std::int32_t cost; ///< As a branch's.
    const Instruction* target;
};
/// The default comes last.
using SwitchCases = std::vector<SwitchCase>;

struct Instruction {
    /// With free bytecodes, the cost of the jump back in a loop that can only be waiting.
    static constexpr std::int32_t waitingCost = INT32_MAX;

    const void* handler; ///< The interpreter's code for its Operation.
    Register a, b, c, d;
    std::int32_t n;
    /// Straight code pays nothing as it goes: this is what the method owes once this instruction
    /// has run. For a branch it is what to pay if it is taken: that, less what its target assumes
    /// to be owed. Nothing is owed at the head of a loop, so the meter is exact there.
    std::int32_t cost;
    union {
        std::int64_t wide;
        std::array<std::int32_t, 2> scales;
        const Instruction* target;
        Slot* slot;
        JavaClass* type;
        JavaMethod* method;
        const SwitchCases* cases;
        const Failure* failure;
    };
};

constexpr bool isCall(Operation operation) {
    return operation >= Operation::callStatic && operation <= Operation::callInterface;
}

/// How a call begins. Doing it twice does no harm. It gives the first argument.
[[gnu::always_inline]] inline Slot passArguments(const Instruction& call, Slot* registers) {
    const Slot first = registers[call.c], second = registers[call.d];
    registers[call.b] = first;
    registers[call.b + 1] = second;
    return first;
}

/// What is known about an instruction, and needed only off the fast path.
struct Position {
    Operation operation;
    std::uint16_t offset; ///< Of its bytecode.
    std::uint16_t line;
    std::int32_t block; ///< The verifier's, for its exception handlers; -1 for none.
    /// The registers that hold references as it begins: a part of Code::references.
    std::uint32_t firstReference, referenceCount;
    JavaClass* toInitialise;
};

/// A translated method.
struct Code {
    struct Handler {
        JavaClass* catches; ///< Null for anything.
        const Instruction* target;
    };

    const Position& positionOf(const Instruction* instruction) const {
        return positions[static_cast<std::size_t>(instruction - instructions.data())];
    }

    std::vector<Instruction> instructions;
    std::vector<Position> positions;
    std::vector<Register> references;
    std::vector<std::vector<Handler>> handlers; ///< By block.
    std::vector<std::unique_ptr<SwitchCases>> switches;
    std::vector<std::unique_ptr<Failure>> failures;
};

const void* handlerOf(Operation operation);

} // namespace palmkvm::vm
