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

#define INT_OPERATION(name, expression) \
    name: { const std::uint64_t b = bitsOf(B), c = bitsOf(C); A = asInt(expression); NEXT; } \
    name##Number: { const std::uint64_t b = bitsOf(B), c = pc->n; A = asInt(expression); NEXT; }
#define BIT_OPERATION(name, operator) \
    name: A = {B.bits operator C.bits}; NEXT; \
    name##Number: A = {B.bits operator pc->n}; NEXT
#define COMPARISON(name, operator) \
    name: if (B.bits operator C.bits) { JUMP(*pc); } NEXT; \
    name##Number: if (B.bits operator pc->n) { JUMP(*pc); } NEXT

#define FIND_ELEMENT \
    array = static_cast<JavaArray*>(B.object()); \
    index = static_cast<std::uint32_t>(bitsOf(C) + pc->n); \
    if (array == nullptr) [[unlikely]] { goto nullError; } \
    if (index >= array->length) [[unlikely]] { goto indexError; }
#define LOAD(Element) FIND_ELEMENT A = {array->elements<Element>()[index]}; NEXT
#define STORE(Element) FIND_ELEMENT array->elements<Element>()[index] = static_cast<Element>(A.bits)

#define PASS_ARGUMENTS \
    { const Slot first = C, second = r[pc->d]; B = first; r[pc->b + 1] = second; object = first.object(); }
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

    INT_OPERATION(add, b + c)
    INT_OPERATION(multiply, b * c)
    INT_OPERATION(shiftLeft, b << (c & 31))
    INT_OPERATION(shiftRight, b >> (c & 31)) // the sign fills the upper half already
    INT_OPERATION(shiftUnsigned, static_cast<std::uint32_t>(b) >> (c & 31))
    BIT_OPERATION(bitAnd, &);
    BIT_OPERATION(bitOr, |);
    BIT_OPERATION(bitXor, ^);
    subtract: A = asInt(bitsOf(B) - bitsOf(C)); NEXT;
    negate: A = asInt(0 - bitsOf(B)); NEXT;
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

    longAdd: A = asLong(bitsOf(B) + bitsOf(C)); NEXT;
    longSubtract: A = asLong(bitsOf(B) - bitsOf(C)); NEXT;
    longMultiply: A = asLong(bitsOf(B) * bitsOf(C)); NEXT;
    longNegate: A = asLong(0 - bitsOf(B)); NEXT;
    longDivide:
        if (C.bits == 0) [[unlikely]] { goto divisionError; }
        A = C.bits == -1 ? asLong(0 - bitsOf(B)) : Slot{B.bits / C.bits};
        NEXT;
    longRemainder:
        if (C.bits == 0) [[unlikely]] { goto divisionError; }
        A = {C.bits == -1 ? 0 : B.bits % C.bits};
        NEXT;
    longShiftLeft: A = asLong(bitsOf(B) << (C.bits & 63)); NEXT;
    longShiftRight: A = {B.bits >> (C.bits & 63)}; NEXT;
    longShiftUnsigned: A = asLong(bitsOf(B) >> (C.bits & 63)); NEXT;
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
    jump: JUMP(*pc);
    tableSwitch: {
        const SwitchCases& cases = *pc->cases;
        const SwitchCase& chosen = cases[std::min<std::uint64_t>(B.bits - pc->n, cases.size() - 1)];
        JUMP(chosen);
    }
    lookupSwitch: {
        const SwitchCases& cases = *pc->cases;
        const auto found = std::partition_point(cases.begin(), cases.end() - 1,
            [key = B.bits](const SwitchCase& each) { return each.key < key; });
        const SwitchCase& chosen = found->key == B.bits ? *found : cases.back();
        JUMP(chosen);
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
    loadByte: LOAD(std::int8_t);
    loadChar: LOAD(char16_t);
    loadShort: LOAD(std::int16_t);
    loadInt: LOAD(std::int32_t);
    loadLong: LOAD(std::int64_t);
    loadObject: FIND_ELEMENT A = array->elements<Slot>()[index]; NEXT;
    storeByte: STORE(std::int8_t); NEXT;
    storeChar: STORE(char16_t); NEXT;
    storeInt: STORE(std::int32_t); NEXT;
    storeLong: STORE(std::int64_t); NEXT;
    storeShort:
        STORE(std::int16_t);
        if (meter::watched) [[unlikely]] {
            SAVE;
            slow->reportWrite(*array, index);
        }
        NEXT;
    storeObject:
        FIND_ELEMENT
        object = A.object();
        if (object != nullptr && object->type != array->type->element &&
            !object->type->isA(*array->type->element)) [[unlikely]] {
            SAVE;
            return SlowPaths::classError("ArrayStoreException", *object->type, *array->type->element);
        }
        array->elements<Slot>()[index] = A;
        NEXT;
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
#undef INT_OPERATION
#undef BIT_OPERATION
#undef COMPARISON
#undef FIND_ELEMENT
#undef LOAD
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
