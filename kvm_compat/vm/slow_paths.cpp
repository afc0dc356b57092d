#include "vm/slow_paths.hpp"

#include "vm/throwing.hpp"

#include "device/machine.hpp"
#include "device/monitor.hpp"

#include <fmt/format.h>

namespace palmkvm::vm {

SlowPaths::SlowPaths(Program& running, JavaThread& on)
    : program(running), thread(on), meter(running.bytecodesAreFree() ? on.fuel : meter::left) {}

void SlowPaths::reportTime(std::int64_t left) const {
    Observer* const observer = program.machine.timeObserver();
    if (observer != nullptr && !program.bytecodesAreFree() && left < meter) {
        observer->spent(Work::array, Micros{meter - left}, here());
    }
}

void SlowPaths::settle(const std::int32_t* jumpCost) {
    Machine& machine = program.machine;
    // Another thread may collect, and a call's Position counts its arguments as passed already.
    const CallFrame& frame = *thread.top;
    if (isCall(frame.position().operation)) {
        passArguments(*frame.pc, frame.registers);
    }
    if (!program.bytecodesAreFree()) {
        machine.noteCall(here());
        machine.checkIn(here());
        return;
    }
    // Any other loop is taken to be waiting once it has run this long with no device time passing.
    // Its jump is then made dear, so that it is found out quickly the next time.
    constexpr std::int32_t patience = 2'000'000, suspectCost = patience / 16, whileWaiting = 1'000;
    const bool onlyWaiting = jumpCost != nullptr && *jumpCost == Instruction::waitingCost;
    const bool stalled = !onlyWaiting && machine.now() == thread.lastRefuelled;
    if (stalled && jumpCost != nullptr) {
        *const_cast<std::int32_t*>(jumpCost) = suspectCost;
    }
    if (onlyWaiting || stalled) {
        machine.yield(here());
    }
    thread.fuel = stalled ? whileWaiting : patience;
    thread.lastRefuelled = machine.now();
}

void SlowPaths::reportWrite(JavaArray& array, std::uint64_t index) const {
    program.machine.noteCall(here());
    kvm::detail::noteWrites(kvm::detail::ArrayAccess::block(array.value<kvm::Array<short>>()),
                            static_cast<int>(index), 1);
}

JavaObject& SlowPaths::newArray(JavaClass& type, std::span<const Slot> lengths) {
    for (const Slot length : lengths) {
        if (length.bits < 0) {
            throw kvm::NegativeArraySizeException(std::to_string(length.bits));
        }
    }
    JavaArray& array = program.collector.newArray(type, lengths.front().integer());
    if (lengths.size() > 1) {
        const Collector::Pin pin(program.collector, &array);
        for (Slot& element :
             std::span(array.elements<Slot>(), static_cast<std::size_t>(array.length))) {
            element = Slot::of(&newArray(*type.element, lengths.subspan(1)));
        }
    }
    return array;
}

void SlowPaths::lock(JavaObject& object) {
    program.machine.chargeCall(here());
    program.monitorOf(object).enter(program.machine);
}

void SlowPaths::unlock(JavaObject& object) {
    Monitor& monitor = program.monitorOf(object);
    if (!monitor.heldByCaller(program.machine)) {
        throw kvm::IllegalMonitorStateException("this thread does not hold the lock");
    }
    monitor.leave(program.machine);
}

JavaObject* SlowPaths::nullError() const {
    const Instruction& instruction = *thread.top->pc;
    const Operation operation = thread.top->position().operation;
    return &newThrowable(Failure{
        "NullPointerException",
        isCall(operation) ? fmt::format("a call of {} on null", instruction.method->fullName())
        : operation >= Operation::stepIfBelowLength && operation <= Operation::storeObjectNumber
            ? "use of a null array"
            : "use of a null object"});
}

JavaObject* SlowPaths::indexError(const JavaArray& array, std::uint64_t index) {
    return &newThrowable(Failure{
        "ArrayIndexOutOfBoundsException",
        fmt::format("index {} in an array of length {}", static_cast<int>(index), array.length)});
}

JavaObject* SlowPaths::classError(const char* errorClass, const JavaClass& has,
                                  const JavaClass& wanted) {
    return &newThrowable(
        Failure{errorClass, fmt::format("{} is not a {}", has.javaName(), wanted.javaName())});
}

bool SlowPaths::unwind(JavaObject& thrown) {
    program.machine.noteCall(here());
    for (; thread.top->method != nullptr; --thread.top) {
        CallFrame& frame = *thread.top;
        const int block = frame.position().block;
        if (block < 0) {
            continue; // it has not begun, and holds no lock
        }
        for (const Code::Handler& handler : frame.method->code->handlers[block]) {
            if (handler.catches == nullptr || thrown.type->extends(*handler.catches)) {
                frame.pc = handler.target;
                frame.registers[frame.method->lockRegister() + 1] = Slot::of(&thrown);
                return true;
            }
        }
        if (frame.method->source->access.has(Access::isSynchronized)) {
            Monitor& monitor =
                program.monitorOf(*frame.registers[frame.method->lockRegister()].object());
            if (monitor.heldByCaller(program.machine)) {
                monitor.leave(program.machine);
            }
        }
    }
    return false;
}

} // namespace palmkvm::vm
