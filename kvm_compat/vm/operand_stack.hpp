#pragma once

// The translator's picture of Java's operand stack. Pushing a local or a constant emits nothing:
// the instruction that uses it names it directly. It is copied to its place's own register only
// where it must be: for a call, at a block's end, or before the local changes.

#include "vm/assembler.hpp"

namespace palmkvm::vm {

struct Operand {
    enum class Form : std::uint8_t { inRegister, constant, nothing };

    static Operand in(Register where, bool isReference) {
        return {Form::inRegister, isReference, where};
    }
    static Operand constant(std::int64_t value, bool isReference = false) {
        return {Form::constant, isReference, 0, value};
    }

    bool isIn(Register wanted) const { return form == Form::inRegister && where == wanted; }
    bool isSmallConstant() const {
        return form == Form::constant && value == static_cast<std::int32_t>(value);
    }

    Form form = Form::nothing; ///< Nothing is the second half of a long, or a return address.
    bool isReference = false;
    Register where = 0;
    std::int64_t value = 0;
    Register home = 0; ///< The register of its place on the stack.
};

/// It also emits the instructions, since each must record which registers then hold references.
class OperandStack {
public:
    OperandStack(const JavaMethod& method, Code& code);

    void beginBlock(const TypeState& state);
    /// What is emitted from now on comes from this bytecode, of this block.
    void beginBytecode(const Bytecode& code, int block);
    /// The stack must have been flushed.
    DraftBlock endBlock(int number, int next);

    Draft& emit(Operation operation, const Instruction& instruction = {});
    /// Emits it with the next place's register as its `a`, and pushes that.
    Draft& emitResult(Operation operation, Instruction instruction, Kind result);
    /// The last instruction, if all that it did was to compute this operand, which has been popped.
    Draft* producerOf(const Operand& operand);
    /// Takes that instruction back, for one that will do its work too.
    Instruction withdrawLast();

    void push(Operand operand, Kind kind = Kind::integer);
    Operand pop(Kind kind = Kind::integer);
    /// For an operand that has been popped. A constant is put in its place's register.
    Register registerOf(const Operand& operand);
    void store(Register local, const Operand& operand, Kind kind);
    void increment(Register local, int step);
    void duplicate(Duplication duplication);
    /// Puts all but the lowest `kept` in their own registers.
    void flush(std::size_t kept = 0);
    /// Pops a call's arguments, and gives an instruction with their b, c and d.
    Instruction popArguments(int registers, bool copyLate);

    std::size_t depth() const { return stack_.size(); }
    Register nextRegister() const { return static_cast<Register>(base_ + stack_.size()); }

private:
    Draft draft(Operation operation, const Instruction& instruction);
    void copy(Register to, const Operand& from);
    void settle(Operand& operand);
    void beforeChanging(Register local);
    void mark(Register where, bool holdsReference);

    const JavaMethod& method_;
    Code& code_;
    Register base_;
    std::vector<Operand> stack_;
    std::vector<Draft> drafts_;
    Position position_{.block = -1};
    int unpaidBytecodes_ = 0;
    bool lastHasResult_ = false;
    std::vector<bool> holdsReference_;
    std::size_t markedEnd_ = 0; ///< No register from here on is marked.
    bool marksChanged_ = true;
};

} // namespace palmkvm::vm
