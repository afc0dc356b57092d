// The interpreter's loop. Each instruction holds the address of its code here, and each piece of
// code ends by jumping to the next one's, so that the processor can predict each jump by itself.

#include "vm/interpreter.hpp"

#include "vm/binding/marshal.hpp"
#include "vm/slow_paths.hpp"
#include "vm/throwing.hpp"

#include <algorithm>

namespace palmkvm::vm {
namespace {

const void* const* handlers = nullptr;

constexpr std::size_t fewCases = 10;

/// Java's arithmetic wraps, so it is done unsigned.
constexpr std::uint64_t bitsOf(Slot slot) {
    return static_cast<std::uint64_t>(slot.bits);
}
constexpr Slot asInt(std::uint64_t bits) {
    return {static_cast<std::int32_t>(bits)};
}
constexpr Slot asLong(std::uint64_t bits) {
    return {static_cast<std::int64_t>(bits)};
}
constexpr std::int64_t quotient(Slot dividend, const Instruction& by) {
    return (dividend.bits * by.wide >> by.d) - (dividend.bits >> 63);
}

// Labels as values are an extension, which GCC and Clang both have, for WebAssembly too.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off

#define A (r[pc->a])
#define B (r[pc->b])
#define C (r[pc->c])
#define NEXT goto *(++pc)->handler

// The frame and the meter live in variables. SAVE comes before anything that may look at them, and
// RESTORE after anything that may take time.
#define SAVE_OWING(owed) \
    frame->pc = pc; \
    slow->thread.top = frame; \
    if (meter::watched) [[unlikely]] { slow->reportTime(left - (owed)); } \
    slow->meter = left - (owed)
#define SAVE SAVE_OWING(pc->cost)
#define RESTORE left = slow->meter + pc->cost

#define JUMP(to) \
    if ((left -= (to).cost) <= 0) [[unlikely]] { \
        target = (to).target; \
        jumpCost = &(to).cost; \
        goto meterRanOut; \
    } \
    pc = (to).target; \
    goto *pc->handler

#define OPERATION(name, result) \
    name: { const std::uint64_t b = bitsOf(B), c = bitsOf(C); A = result; NEXT; }
#define OPERATIONS(name, result) \
    OPERATION(name, result) \
    name##Number: { const std::uint64_t b = bitsOf(B), c = pc->wide; A = result; NEXT; }
#define SUM (bitsOf(C) * pc->scales[0] + bitsOf(r[pc->d]) * pc->scales[1] + pc->n)
#define COMPARISON(name, operator) \
    name: if (B.bits operator C.bits) { JUMP(*pc); } NEXT; \
    name##Number: if (B.bits operator pc->n) { JUMP(*pc); } NEXT

#define ON_ELEMENT(name, at, action) \
    name: \
    array = static_cast<JavaArray*>(B.object()); \
    index = static_cast<std::uint32_t>(at); \
    if (array == nullptr) [[unlikely]] { goto nullError; } \
    if (index >= array->length) [[unlikely]] { goto indexError; } \
    action; \
    NEXT;
#define LOADS(name, Element) \
    ON_ELEMENT(name, bitsOf(C) + pc->n, A = Slot{array->elements<Element>()[index]}) \
    ON_ELEMENT(name##AtSum, SUM, A = Slot{array->elements<Element>()[index]})
#define STORES(name, action) \
    ON_ELEMENT(name, bitsOf(C) + pc->n, { const Slot value = A; action; }) \
    ON_ELEMENT(name##AtSum, SUM, { const Slot value = A; action; }) \
    ON_ELEMENT(name##Number, bitsOf(C) + pc->n, { const Slot value{pc->wide}; action; })
#define STORE(Element) array->elements<Element>()[index] = static_cast<Element>(value.bits)

#define PASS_ARGUMENTS object = passArguments(*pc, r).object();
#define NEED_OBJECT if (object == nullptr) [[unlikely]] { goto nullError; }
#define ENTER \
    if (callee->entry == nullptr || frame >= lastFrame || \
        r + pc->b + callee->registerCount > lastRegister) [[unlikely]] { goto unusualCall; } \
    left -= pc->cost; \
    frame->pc = pc; \
    r += pc->b; \
    ++frame; \
    frame->registers = r; \
    frame->method = callee; \
    pc = callee->entry; \
    if (left <= 0) [[unlikely]] { jumpCost = nullptr; goto takeTurns; } \
    goto *pc->handler
#define LEAVE \
    left -= pc->cost; \
    --frame; \
    pc = frame->pc; \
    r = frame->registers; \
    left += pc->cost

/// Goes on from the thread's top frame, until it returns to C++ (null) or something is thrown.
/// Without `slow`, it only sets `handlers`.
[[gnu::noinline]] JavaObject* run(SlowPaths* const slow) {
#define PALMKVM_OPERATION_LABEL(name) &&name,
    static const void* const labels[] = {PALMKVM_OPERATIONS(PALMKVM_OPERATION_LABEL)};
#undef PALMKVM_OPERATION_LABEL
    if (slow == nullptr) {
        handlers = labels;
        return nullptr;
    }
    CallFrame* frame = slow->thread.top;
    const CallFrame* const lastFrame = &slow->thread.frames.back();
    const Slot* const lastRegister = &slow->thread.registers.back();
    const Instruction* pc = frame->pc;
    Slot* r = frame->registers;
    std::int64_t left = slow->meter;

    JavaObject* object = nullptr;
    JavaArray* array = nullptr;
    std::uint64_t index = 0;
    JavaMethod* callee = nullptr;
    const Instruction* target = nullptr;
    const std::int32_t* jumpCost = nullptr;
    if (left <= 0) { goto takeTurns; }
    goto *pc->handler;

    move: A = B; NEXT;
    moveTwo: A = B; C = r[pc->d]; NEXT;
    constant: A = {pc->wide}; NEXT;

    // ---- Arithmetic ----

    OPERATIONS(add, asInt(b + c))
    OPERATION(subtract, asInt(b - c))
    OPERATION(multiply, asInt(b * c))
    sum: A = asInt(SUM); NEXT;
    OPERATIONS(bitAnd, asLong(b & c))
    OPERATIONS(bitOr, asLong(b | c))
    OPERATIONS(bitXor, asLong(b ^ c))
    OPERATION(shiftLeft, asInt(b << (c & 31)))
    OPERATIONS(shiftRight, asInt(b >> (c & 31))) // the sign fills the upper half already
    OPERATIONS(shiftUnsigned, asInt(static_cast<std::uint32_t>(b) >> (c & 31)))
    divide:
        if (C.bits == 0) [[unlikely]] { goto divisionError; }
        A = C.bits == -1 ? asInt(0 - bitsOf(B)) : Slot{B.integer() / C.integer()};
        NEXT;
    remainder:
        if (C.bits == 0) [[unlikely]] { goto divisionError; }
        A = {C.bits == -1 ? 0 : B.integer() % C.integer()};
        NEXT;
    divideNumber: A = {quotient(B, *pc)}; NEXT;
    remainderNumber: A = {B.bits - quotient(B, *pc) * pc->n}; NEXT;
    toByte: A = {static_cast<std::int8_t>(B.bits)}; NEXT;
    toChar: A = {static_cast<std::uint16_t>(B.bits)}; NEXT;
    toShort: A = {static_cast<std::int16_t>(B.bits)}; NEXT;
    toInt: A = {B.integer()}; NEXT;

    OPERATIONS(longAdd, asLong(b + c))
    OPERATIONS(longSubtract, asLong(b - c))
    OPERATIONS(longMultiply, asLong(b * c))
    longNegate: A = asLong(0 - bitsOf(B)); NEXT;
    longDivide:
        if (C.bits == 0) [[unlikely]] { goto divisionError; }
        A = C.bits == -1 ? asLong(0 - bitsOf(B)) : Slot{B.bits / C.bits};
        NEXT;
    longRemainder:
        if (C.bits == 0) [[unlikely]] { goto divisionError; }
        A = {C.bits == -1 ? 0 : B.bits % C.bits};
        NEXT;
    OPERATIONS(longShiftLeft, asLong(b << (c & 63)))
    OPERATIONS(longShiftRight, Slot{asLong(b).bits >> (c & 63)})
    OPERATIONS(longShiftUnsigned, asLong(b >> (c & 63)))
    longCompare: A = {B.bits < C.bits ? -1 : B.bits > C.bits ? 1 : 0}; NEXT;

    // ---- Jumps ----

    COMPARISON(ifEqual, ==);
    COMPARISON(ifNotEqual, !=);
    COMPARISON(ifLess, <);
    COMPARISON(ifNotLess, >=);
    COMPARISON(ifGreater, >);
    COMPARISON(ifNotGreater, <=);
    stepIfLess: {
        const Slot stepped = B = asInt(bitsOf(B) + static_cast<std::int16_t>(pc->d));
        if (stepped.bits < C.bits) { JUMP(*pc); }
        NEXT;
    }
    stepIfLessNumber: {
        const Slot stepped = B = asInt(bitsOf(B) + static_cast<std::int16_t>(pc->d));
        if (stepped.bits < pc->n) { JUMP(*pc); }
        NEXT;
    }
    stepIfBelowLength: {
        const Slot stepped = B = asInt(bitsOf(B) + static_cast<std::int16_t>(pc->d));
        object = C.object();
        NEED_OBJECT
        if (stepped.bits < (A = asLong(static_cast<JavaArray*>(object)->length)).bits) { JUMP(*pc); }
        NEXT;
    }
    jump: JUMP(*pc);
    // A few cases are tried in turn: the processor can guess where that ends and run ahead, whereas
    // it must wait for an index.
    tableSwitch:
        if (const SwitchCases& cases = *pc->cases; cases.size() > fewCases) {
            JUMP(cases[static_cast<std::size_t>(std::min<std::uint64_t>(B.bits - pc->n, cases.size() - 1))]);
        }
    lookupSwitch: {
        const SwitchCases& cases = *pc->cases;
        const auto isBefore = [key = B.bits](const SwitchCase& each) { return each.key < key; };
        auto found = cases.begin();
        if (cases.size() > fewCases) {
            found = std::partition_point(found, cases.end() - 1, isBefore);
        }
        while (found != cases.end() - 1 && isBefore(*found)) { ++found; }
        if (found->key != B.bits) { JUMP(cases.back()); }
        JUMP(*found);
    }
    charge: left -= pc->cost; NEXT;

    meterRanOut: // `left` is exact only after a jump back
        if (std::exchange(pc, target) < target) { goto *pc->handler; }
    takeTurns:
        SAVE_OWING(0);
        slow->settle(jumpCost);
        left = slow->meter;
        goto *pc->handler;

    // ---- Arrays and fields ----

    length:
        object = B.object();
        NEED_OBJECT
        A = asLong(static_cast<JavaArray*>(object)->length);
        NEXT;
    LOADS(loadByte, std::int8_t)
    LOADS(loadChar, char16_t)
    LOADS(loadShort, std::int16_t)
    LOADS(loadInt, std::int32_t)
    LOADS(loadLong, std::int64_t)
    LOADS(loadObject, Slot)
    STORES(storeByte, STORE(std::int8_t))
    STORES(storeChar, STORE(char16_t))
    STORES(storeShort, STORE(std::int16_t); if (meter::watched) [[unlikely]] { goto reportWrite; })
    STORES(storeInt, STORE(std::int32_t))
    STORES(storeLong, STORE(std::int64_t))
    STORES(storeObject,
        object = value.object();
        if (object != nullptr && object->type != array->type->element &&
            !object->type->isA(*array->type->element)) [[unlikely]] { goto storeError; }
        array->elements<Slot>()[index] = value)
    reportWrite: SAVE; slow->reportWrite(*array, index); NEXT;
    getField: object = B.object(); NEED_OBJECT A = object->slots()[pc->n]; NEXT;
    putField: object = B.object(); NEED_OBJECT object->slots()[pc->n] = A; NEXT;
    getStatic: A = *pc->slot; NEXT;
    putStatic: *pc->slot = A; NEXT;

    // ---- Calls ----

    callStatic: PASS_ARGUMENTS callee = pc->method; ENTER;
    callDirect: PASS_ARGUMENTS NEED_OBJECT callee = pc->method; ENTER;
    callVirtual: PASS_ARGUMENTS NEED_OBJECT callee = object->type->virtuals[pc->n]; ENTER;
    callInterface:
        PASS_ARGUMENTS NEED_OBJECT
        callee = object->type->implementationOf(*pc->method);
        if (callee == nullptr) [[unlikely]] {
            SAVE;
            return SlowPaths::classError("IncompatibleClassChangeError", *object->type, *pc->method->owner);
        }
        ENTER;
    unusualCall:
        SAVE;
        if (callee->native != nullptr) {
            const Slot result = callNative(slow->program, *callee, &B, frame->line());
            A = result;
            RESTORE;
            NEXT;
        }
        if (callee->entry != nullptr) {
            return &newThrowable(Failure{"StackOverflowError"});
        }
        slow->program.prepare(*callee);
        RESTORE;
        ENTER;
    returnValue: { const Slot result = B; LEAVE; A = result; NEXT; }
    returnVoid: LEAVE; NEXT;
    returnToCpp:
        slow->thread.top = frame;
        slow->meter = left;
        return nullptr;

    // ---- Objects ----

    newObject:
        object = slow->program.collector.newObjectQuickly(*pc->type);
        if (object == nullptr) [[unlikely]] {
            SAVE;
            object = &slow->program.collector.newObject(*pc->type);
            RESTORE;
        }
        A = Slot::of(object);
        NEXT;
    newArray:
        SAVE;
        object = &slow->newArray(*pc->type, {&B, static_cast<std::size_t>(pc->n)});
        A = Slot::of(object);
        RESTORE;
        NEXT;
    classObject: A = Slot::of(&slow->program.classObjectOf(*pc->type)); NEXT;
    cast:
        object = B.object();
        if (object != nullptr && object->type != pc->type && !object->type->isA(*pc->type)) [[unlikely]] {
            SAVE;
            return SlowPaths::classError("ClassCastException", *object->type, *pc->type);
        }
        A = B;
        NEXT;
    instanceOf: object = B.object(); A = {object != nullptr && object->type->isA(*pc->type)}; NEXT;
    lock: object = B.object(); NEED_OBJECT SAVE; slow->lock(*object); RESTORE; NEXT;
    unlock: object = B.object(); NEED_OBJECT SAVE; slow->unlock(*object); RESTORE; NEXT;
    initialise: {
        SAVE;
        const Position& position = frame->position();
        const void* const handler = labels[static_cast<std::size_t>(position.operation)];
        if (slow->program.initialise(*position.toInitialise)) {
            const_cast<Instruction*>(pc)->handler = handler;
        }
        RESTORE;
        goto *handler;
    }

    // ---- Throwing ----

    throwObject: object = B.object(); NEED_OBJECT SAVE; return object;
    fail: SAVE; return &newThrowable(*pc->failure);
    nullError: SAVE; return slow->nullError();
    indexError: SAVE; return SlowPaths::indexError(*array, index);
    storeError: SAVE; return SlowPaths::classError("ArrayStoreException", *object->type, *array->type->element);
    divisionError: SAVE; return &newThrowable(Failure{"ArithmeticException", "/ by zero"});
}

#undef A
#undef B
#undef C
#undef NEXT
#undef SAVE_OWING
#undef SAVE
#undef RESTORE
#undef JUMP
#undef OPERATION
#undef OPERATIONS
#undef SUM
#undef COMPARISON
#undef ON_ELEMENT
#undef LOADS
#undef STORES
#undef STORE
#undef PASS_ARGUMENTS
#undef NEED_OBJECT
#undef ENTER
#undef LEAVE
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)
#pragma GCC diagnostic pop

/// One call from C++ into Java. It leaves the thread as it found it.
class Excursion {
public:
    explicit Excursion(Program& program)
        : program_(program), thread(program.enterJava()), caller(thread.top) {}
    ~Excursion() {
        thread.top = caller;
        program_.leaveJava(thread);
    }
    Excursion(const Excursion&) = delete;
    Excursion& operator=(const Excursion&) = delete;

private:
    Program& program_;

public:
    JavaThread& thread;
    CallFrame* const caller;
};

} // namespace

const void* handlerOf(Operation operation) {
    if (handlers == nullptr) {
        run(nullptr);
    }
    return handlers[static_cast<std::size_t>(operation)];
}

Slot interpret(Program& program, JavaMethod& method, std::span<const Slot> arguments) {
    // The method returns to this pretended call, and so into the first of its own registers.
    static const std::array<Instruction, 2> fromCpp{{{}, {handlerOf(Operation::returnToCpp)}}};

    const Excursion excursion(program);
    JavaThread& thread = excursion.thread;
    CallFrame* const caller = excursion.caller;
    Slot* const registers =
        caller->registers + (caller->method != nullptr ? caller->method->registerCount : 0);
    if (thread.nesting > JavaThread::nestingLimit || &thread.frames.back() - caller < 2 ||
        &thread.registers.back() - registers < method.registerCount) {
        raise({"StackOverflowError"});
    }
    std::copy(arguments.begin(), arguments.end(), registers);
    caller[1] = {fromCpp.data(), registers, nullptr};
    caller[2] = {method.entry, registers, &method};
    thread.top = caller + 2;

    for (SlowPaths slow(program, thread);;) {
        JavaObject* thrown = nullptr;
        try {
            thrown = run(&slow);
        } catch (const JavaThrow& passing) {
            thrown = &passing.object();
        } catch (const std::exception& exception) {
            thrown = &newThrowable(exception);
        }
        if (thrown == nullptr) {
            return *registers;
        }
        if (!slow.unwind(*thrown)) {
            throwIntoCpp(*thrown);
        }
    }
}

} // namespace palmkvm::vm
