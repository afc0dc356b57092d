#pragma once

// The translator's picture of Java's operand stack. Pushing a local or a constant emits nothing:
// the instruction that uses it names it directly. Nor does a sum such as `y * 20 + x`, which an
// array access can work out for itself. It is copied to its place's own register only
// where it must be: for a call, at a block's end, or before the local changes.

#include "vm/assembler.hpp"

namespace palmkvm::vm {

struct Operand {
    /// A sum is an int that is yet to be worked out: its terms, plus `value`.
    enum class Form : std::uint8_t { inRegister, constant, sum, nothing };
    struct Term {
        Register where = 0;
        std::int32_t scale = 0; ///< 0 for no term.
    };

    static Operand in(Register where, bool isReference) {
        return {Form::inRegister, isReference, 0, {{{where, 1}}}};
    }
    static Operand constant(std::int64_t value, bool isReference = false) {
        return {Form::constant, isReference, value};
    }

    Register where() const { return terms[0].where; }
    int termCount() const { return (terms[0].scale != 0 ? 1 : 0) + (terms[1].scale != 0 ? 1 : 0); }
    bool isIn(Register wanted) const { return form == Form::inRegister && where() == wanted; }
    /// Whether it needs any register from `first` to `last`.
    bool uses(int first, int last) const;
    bool isSmallConstant() const {
        return form == Form::constant && value == static_cast<std::int32_t>(value);
    }
    /// For an int: the c, d, n and scales that give it.
    Instruction asSum() const;

    Form form = Form::nothing; ///< Nothing is the second half of a long, or a return address.
    bool isReference = false;
    std::int64_t value = 0;
    std::array<Term, 2> terms{};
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
    /// Pushes `left + right * scale`, for ints that have been popped.
    void pushSum(Operand left, Operand right, std::int32_t scale);
    Operand pop(Kind kind = Kind::integer);
    /// For an operand that has been popped. A constant or a sum is put in its place's register.
    Register registerOf(Operand operand);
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
    void beforePushing();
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
