#include "vm/operand_stack.hpp"

#include <algorithm>

namespace palmkvm::vm {

bool Operand::uses(int first, int last) const {
    return std::any_of(terms.begin(), terms.end(), [&](const Term& term) {
        return term.scale != 0 && term.where >= first && term.where <= last;
    });
}

Instruction Operand::asSum() const {
    return {.c = terms[0].where,
            .d = terms[1].where,
            .n = static_cast<std::int32_t>(value),
            .scales = {terms[0].scale, terms[1].scale}};
}

OperandStack::OperandStack(const JavaMethod& method, Code& code)
    : method_(method), code_(code), base_(static_cast<Register>(method.lockRegister() + 1)),
      holdsReference_(method.registerCount) {}

void OperandStack::mark(Register where, bool holdsReference) {
    marksChanged_ |= holdsReference_[where] != holdsReference;
    holdsReference_[where] = holdsReference;
    markedEnd_ = std::max<std::size_t>(markedEnd_, where + 1);
}

void OperandStack::beginBlock(const TypeState& state) {
    for (std::size_t i = 0; i < state.locals.size(); ++i) {
        mark(static_cast<Register>(i), state.locals[i].isReference());
    }
    stack_.clear();
    for (const Type& type : state.stack) {
        const Register home = nextRegister();
        const bool isValue = type.isReference() || type.tag == Type::Tag::integer ||
                             type.tag == Type::Tag::longNumber;
        push(isValue ? Operand::in(home, type.isReference()) : Operand{});
        mark(home, type.isReference());
    }
}

void OperandStack::beginBytecode(const Bytecode& code, int block) {
    for (; markedEnd_ > nextRegister(); --markedEnd_) {
        mark(static_cast<Register>(markedEnd_ - 1), false);
    }
    position_.offset = static_cast<std::uint16_t>(code.offset);
    position_.line = static_cast<std::uint16_t>(method_.source->lineAt(code.offset));
    position_.block = block;
    unpaidBytecodes_ += block >= 0 ? 1 : 0;
}

DraftBlock OperandStack::endBlock(int number, int next) {
    lastHasResult_ = false;
    return {number, std::exchange(drafts_, {}), next, draft(Operation::jump, {})};
}

Draft OperandStack::draft(Operation operation, const Instruction& instruction) {
    if (std::exchange(marksChanged_, false)) {
        std::vector<Register>& references = code_.references;
        constexpr std::size_t referenceLimit = 1 << 22;
        if (references.size() > referenceLimit) {
            throw Failure{"VerifyError", "the code of " + method_.fullName() + " is too large"};
        }
        position_.firstReference = static_cast<std::uint32_t>(references.size());
        for (std::size_t i = 0; i < markedEnd_; ++i) {
            if (holdsReference_[i]) {
                references.push_back(static_cast<Register>(i));
            }
        }
        position_.referenceCount =
            static_cast<std::uint32_t>(references.size()) - position_.firstReference;
    }
    position_.operation = operation;
    return {instruction, position_, std::exchange(unpaidBytecodes_, 0)};
}

Draft& OperandStack::emit(Operation operation, const Instruction& instruction) {
    lastHasResult_ = false;
    return drafts_.emplace_back(draft(operation, instruction));
}

Draft& OperandStack::emitResult(Operation operation, Instruction instruction, Kind result) {
    beforePushing();
    instruction.a = nextRegister();
    Draft& emitted = emit(operation, instruction);
    if (result != Kind::none) {
        push(Operand::in(instruction.a, result == Kind::reference), result);
        mark(instruction.a, result == Kind::reference);
        lastHasResult_ = true;
    }
    return emitted;
}

Draft* OperandStack::producerOf(const Operand& operand) {
    return lastHasResult_ && operand.isIn(operand.home) &&
                   drafts_.back().instruction.a == operand.home
               ? &drafts_.back()
               : nullptr;
}

Instruction OperandStack::withdrawLast() {
    const Instruction last = drafts_.back().instruction;
    unpaidBytecodes_ += drafts_.back().bytecodes;
    drafts_.pop_back();
    lastHasResult_ = false;
    return last;
}

/// A sum on top may use registers above its own place, which are about to be overwritten.
void OperandStack::beforePushing() {
    if (!stack_.empty() && stack_.back().uses(nextRegister(), UINT16_MAX)) {
        settle(stack_.back());
    }
}

void OperandStack::pushSum(Operand left, Operand right, std::int32_t scale) {
    if (left.termCount() + right.termCount() > 2 && right.termCount() == 2) {
        settle(right);
    }
    if (left.termCount() + right.termCount() > 2) {
        settle(left);
    }
    const auto scaled = [&](std::int64_t number) {
        return static_cast<std::int32_t>(number * scale);
    };
    Operand sum{Operand::Form::sum, false,
                static_cast<std::int32_t>(left.value + scaled(right.value)), left.terms};
    for (const Operand::Term& term : right.terms) {
        if (scaled(term.scale) != 0) {
            sum.terms[sum.termCount()] = {term.where, scaled(term.scale)};
        }
    }
    push(sum.termCount() == 0 ? Operand::constant(sum.value) : sum);
}

void OperandStack::push(Operand operand, Kind kind) {
    beforePushing();
    operand.home = nextRegister();
    if (!operand.isIn(operand.home)) {
        mark(operand.home, false);
    }
    stack_.push_back(operand);
    if (kind == Kind::longNumber) {
        push({});
    }
}

Operand OperandStack::pop(Kind kind) {
    if (kind == Kind::longNumber) {
        stack_.pop_back();
    }
    const Operand top = stack_.back();
    stack_.pop_back();
    return top;
}

void OperandStack::copy(Register to, const Operand& from) {
    const auto [first, second] = from.terms;
    if (from.form == Operand::Form::constant) {
        emit(Operation::constant, {.a = to, .wide = from.value});
    } else if (from.form == Operand::Form::inRegister && first.where != to) {
        emit(Operation::move, {.a = to, .b = first.where});
    } else if (from.form == Operand::Form::sum) {
        if (first.scale == 1 && second.scale == 0) {
            emit(Operation::addNumber, {.a = to, .b = first.where, .wide = from.value});
        } else if (first.scale == 1 && (second.scale == 1 || second.scale == -1) &&
                   from.value == 0) {
            emit(second.scale == 1 ? Operation::add : Operation::subtract,
                 {.a = to, .b = first.where, .c = second.where});
        } else {
            emit(Operation::sum, from.asSum()).instruction.a = to;
        }
    }
    mark(to, from.isReference);
}

void OperandStack::settle(Operand& operand) {
    if (operand.form != Operand::Form::nothing) {
        const Register home = operand.home;
        copy(home, operand);
        operand = Operand::in(home, operand.isReference);
        operand.home = home;
    }
}

Register OperandStack::registerOf(Operand operand) {
    if (operand.form != Operand::Form::inRegister) {
        settle(operand);
    }
    return operand.where();
}

void OperandStack::flush(std::size_t kept) {
    for (std::size_t i = kept; i < stack_.size(); ++i) {
        settle(stack_[i]);
    }
}

void OperandStack::beforeChanging(Register local) {
    for (Operand& operand : stack_) {
        if (operand.uses(local, local)) {
            settle(operand);
        }
    }
}

void OperandStack::store(Register local, const Operand& operand, Kind kind) {
    const auto secondHalf = static_cast<Register>(local + 1);
    beforeChanging(local);
    if (kind == Kind::longNumber) {
        beforeChanging(secondHalf);
    }
    if (Draft* producer = producerOf(operand)) {
        producer->instruction.a = local;
        lastHasResult_ = false;
        mark(operand.home, false);
        mark(local, operand.isReference);
    } else {
        copy(local, operand);
    }
    if (kind == Kind::longNumber) {
        mark(secondHalf, false);
    }
}

void OperandStack::increment(Register local, int step) {
    beforeChanging(local);
    emit(Operation::addNumber, {.a = local, .b = local, .wide = step});
}

void OperandStack::duplicate(Duplication duplication) {
    const auto [count, skipped] = duplication;
    const std::size_t lowest = stack_.size() - count - skipped;
    for (std::size_t i = lowest; i < stack_.size(); ++i) {
        if (skipped != 0 || stack_[i].form == Operand::Form::sum) {
            settle(stack_[i]);
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        push(stack_[stack_.size() - count]);
    }
    lastHasResult_ = false; // the result now has two users
    if (skipped == 0) {
        return;
    }
    // An operand may stay in a lower place's register only while that place keeps it.
    const auto assign = [&](std::size_t to, std::size_t from) {
        const Register home = stack_[to].home;
        stack_[to] = stack_[from];
        stack_[to].home = home;
        mark(home, stack_[to].form != Operand::Form::nothing && holdsReference_[home]);
        settle(stack_[to]);
    };
    flush(lowest);
    const std::size_t copies = stack_.size() - count;
    for (std::size_t i = copies; i-- > lowest + count;) {
        assign(i, i - count);
    }
    for (std::size_t i = 0; i < count; ++i) {
        assign(lowest + i, copies + i);
    }
}

Instruction OperandStack::popArguments(int registers, bool copyLate) {
    const std::size_t first = stack_.size() - registers;
    const auto base = static_cast<Register>(base_ + first);
    std::array<Register, 2> sources{base, static_cast<Register>(base + 1)};
    const auto isLate = [&](std::size_t i) {
        return copyLate && i < first + sources.size() &&
               stack_[i].form == Operand::Form::inRegister;
    };
    for (std::size_t i = first; i < stack_.size(); ++i) {
        if (!isLate(i)) {
            settle(stack_[i]);
        }
    }
    // The call copies these before anything can look at its registers.
    for (std::size_t i = first; i < stack_.size() && i < first + sources.size(); ++i) {
        if (isLate(i)) {
            sources[i - first] = stack_[i].where();
            mark(stack_[i].home, stack_[i].isReference);
        }
    }
    stack_.resize(first);
    return {.b = base, .c = sources[0], .d = sources[1]};
}

} // namespace palmkvm::vm
