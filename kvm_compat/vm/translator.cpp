#include "vm/translator.hpp"

#include "vm/operand_stack.hpp"
#include "vm/program.hpp"

#include <algorithm>
#include <bit>

namespace palmkvm::vm {
namespace {

/// A bytecode that is one instruction on one or two operands.
struct Arithmetic {
    enum class Form { plain, withNumber, commutes }; ///< The last has a number form too.
    Opcode opcode;
    Operation operation;
    Form form = Form::plain;
};

constexpr auto arithmetic = [] {
    using enum Opcode;
    using enum Arithmetic::Form;
    using Op = Operation;
    // clang-format off
    return std::to_array<Arithmetic>({
        {imul, Op::multiply}, {idiv, Op::divide, withNumber}, {irem, Op::remainder, withNumber},
        {iand, Op::bitAnd, commutes}, {ior, Op::bitOr, commutes}, {ixor, Op::bitXor, commutes},
        {ishl, Op::shiftLeft}, {ishr, Op::shiftRight, withNumber}, {iushr, Op::shiftUnsigned, withNumber},
        {i2b, Op::toByte}, {i2c, Op::toChar}, {i2s, Op::toShort}, {l2i, Op::toInt},
        {ladd, Op::longAdd, commutes}, {lsub, Op::longSubtract, withNumber},
        {lmul, Op::longMultiply, commutes}, {lneg, Op::longNegate},
        {Opcode::ldiv, Op::longDivide}, {lrem, Op::longRemainder}, {lcmp, Op::longCompare},
        {land, Op::bitAnd, commutes}, {lor, Op::bitOr, commutes}, {lxor, Op::bitXor, commutes},
        {lshl, Op::longShiftLeft, withNumber}, {lshr, Op::longShiftRight, withNumber},
        {lushr, Op::longShiftUnsigned, withNumber}});
    // clang-format on
}();

/// Whether it can change anything that outlasts one turn of a loop.
bool hasEffect(const Bytecode& code) {
    using enum Opcode;
    const Opcode opcode = code.opcode;
    return (opcode >= istore && opcode <= sastore) || opcode == iinc || opcode == putstatic ||
           (opcode >= putfield && opcode <= anewarray) || opcode == multianewarray;
}

class Translator {
public:
    Translator(const JavaMethod& method, Program& program)
        : method_(method), program_(program), verified_(verify(method, program.loader)),
          stack_(method, *code_), wanted_(verified_.blocks.size()) {}

    std::unique_ptr<Code> run() && {
        std::vector<DraftBlock> blocks{prologue()};
        for (want(0); !waiting_.empty();) {
            const int number = waiting_.back();
            waiting_.pop_back();
            blocks.push_back(translateBlock(number));
        }
        std::sort(blocks.begin() + 1, blocks.end(), [&](const DraftBlock& a, const DraftBlock& b) {
            return std::pair(verified_.blocks[a.number].first, a.number) <
                   std::pair(verified_.blocks[b.number].first, b.number);
        });
        assemble(std::move(blocks), verified_.blocks, program_.bytecodeCost(), *code_);
        return std::move(code_);
    }

private:
    // ---- Blocks ----

    bool isSynchronized() const { return method_.source->access.has(Access::isSynchronized); }

    void want(int block) {
        if (block >= 0 && !wanted_[block]) {
            wanted_[block] = true;
            waiting_.push_back(block);
        }
    }

    DraftBlock prologue() {
        stack_.beginBlock(verified_.onEntry);
        stack_.beginBytecode(verified_.bytecodes.front(), -1);
        if (isSynchronized()) {
            if (method_.isStatic()) {
                stack_.emitResult(Operation::classObject, {.type = method_.owner}, Kind::reference);
            } else {
                stack_.push(Operand::in(0, true));
            }
            stack_.store(method_.lockRegister(), stack_.pop(), Kind::reference);
            stack_.emit(Operation::lock, {.b = method_.lockRegister()});
        }
        return stack_.endBlock(static_cast<int>(verified_.blocks.size()), 0);
    }

    DraftBlock translateBlock(int number) {
        stack_.beginBlock(verified_.blocks[number].entry);
        translateBytecodes(number);
        if (block_->targets.empty() && block_->next >= 0 && isWorthCopying(block_->next)) {
            translateBytecodes(block_->next);
        }
        if (block_->next >= 0) {
            stack_.flush();
        }
        want(block_->next);
        DraftBlock made = stack_.endBlock(number, block_->next);
        made.jumpToNext.onlyWaits = verified_.bytecodes[block_->last].opcode == Opcode::jump &&
                                    closesWaitingLoop(block_->next);
        return made;
    }

    /// A loop's test, copied to the end of its body, saves a jump and can fuse with the step.
    bool isWorthCopying(int number) const {
        constexpr int longest = 8;
        const Block& block = verified_.blocks[number];
        const Opcode last = verified_.bytecodes[block.last].opcode;
        return !program_.bytecodesAreFree() && block.last - block.first < longest &&
               (isConditional(last) || isReturn(last));
    }

    bool closesWaitingLoop(int target) const {
        constexpr int longest = 200;
        const auto first = verified_.bytecodes.begin() + verified_.blocks[target].first;
        const auto last = verified_.bytecodes.begin() + block_->last;
        return program_.bytecodesAreFree() && first <= last && last - first < longest &&
               std::none_of(first, last, hasEffect);
    }

    void translateBytecodes(int number) {
        block_ = &verified_.blocks[number];
        for (const Block::Handler& handler : block_->handlers) {
            want(handler.block);
        }
        for (int i = block_->first; i <= block_->last; ++i) {
            const LinkedBytecode& code = verified_.bytecodes[i];
            stack_.beginBytecode(code, number);
            if (code.failure) {
                code_->failures.push_back(std::make_unique<Failure>(*code.failure));
                stack_.emit(Operation::fail, {.failure = code_->failures.back().get()});
            } else {
                translateBytecode(code);
            }
        }
    }

    void jumpFrom(Draft& draft) {
        draft.targets = block_->targets;
        for (const int target : draft.targets) {
            want(target);
        }
    }

    // ---- Bytecodes ----

    Register popRegister(Kind kind = Kind::integer) { return stack_.registerOf(stack_.pop(kind)); }

    void translateBytecode(const LinkedBytecode& code) {
        using enum Opcode;
        const auto local = static_cast<Register>(code.operand);
        const Kind kind = code.opcode == lload || code.opcode == lstore || code.opcode == lconst ||
                                  code.opcode == lreturn
                              ? Kind::longNumber
                              : Kind::integer;
        switch (code.opcode) {
        case nop:
        case jump:
        case ret:
            return;
        case jsr:
        case i2l: // an int is a long already
            return stack_.push({});
        case aconst_null:
        case bipush:
        case sipush:
        case lconst:
            return stack_.push(Operand::constant(code.operand, code.opcode == aconst_null), kind);
        case ldc:
        case ldc2_w:
            return pushConstant(code);
        case iload:
        case lload:
        case aload:
            return stack_.push(Operand::in(local, code.opcode == aload), kind);
        case istore:
        case lstore:
        case astore:
            return stack_.store(local, stack_.pop(kind), kind);
        case iinc:
            return stack_.increment(local, code.count);
        case pop:
        case pop2:
            stack_.pop(code.opcode == pop2 ? Kind::longNumber : Kind::integer);
            return;
        case swap:
            stack_.duplicate(duplicationOf(swap));
            stack_.pop();
            return;
        case tableswitch:
        case lookupswitch:
            return translateSwitch(code);
        case ireturn:
        case lreturn:
        case areturn:
        case vreturn:
            if (isSynchronized()) {
                stack_.emit(Operation::unlock, {.b = method_.lockRegister()});
            }
            code.opcode == vreturn ? stack_.emit(Operation::returnVoid)
                                   : stack_.emit(Operation::returnValue, {.b = popRegister(kind)});
            return;
        case getstatic:
        case putstatic:
        case getfield:
        case putfield:
            return accessField(code);
        case invokevirtual:
        case invokespecial:
        case invokestatic:
        case invokeinterface:
            return call(*code.method, code.opcode == invokespecial);
        default:
            return code.opcode >= anew && code.opcode <= multianewarray ? translateObjectCode(code)
                   : isConditional(code.opcode)                         ? branch(code.opcode)
                   : code.opcode <= sastore                             ? accessArray(code.opcode)
                   : code.opcode <= dup2_x2 ? stack_.duplicate(duplicationOf(code.opcode))
                                            : compute(code.opcode);
        }
    }

    void pushConstant(const LinkedBytecode& code) {
        const ConstantPool& constants = method_.owner->file.constants;
        if (code.type != nullptr) {
            stack_.emitResult(Operation::classObject, {.type = code.type}, Kind::reference);
        } else if (constants.tag(code.operand) == ConstantPool::Tag::string) {
            const JavaObject& text = program_.intern(constants.string(code.operand));
            stack_.push(Operand::constant(Slot::of(&text).bits, true));
        } else {
            stack_.push(Operand::constant(constants.number(code.operand)),
                        code.opcode == Opcode::ldc2_w ? Kind::longNumber : Kind::integer);
        }
    }

    /// False if it is no sum of multiples.
    bool leaveAsSum(Opcode opcode, const Operand& left, const Operand& right) {
        const bool byConstant = right.form == Operand::Form::constant;
        if (opcode == Opcode::iadd || opcode == Opcode::isub) {
            stack_.pushSum(left, right, opcode == Opcode::iadd ? 1 : -1);
        } else if (opcode == Opcode::imul && (byConstant || left.form == Operand::Form::constant)) {
            stack_.pushSum(Operand::constant(0), byConstant ? left : right,
                           static_cast<std::int32_t>((byConstant ? right : left).value));
        } else if (opcode == Opcode::ishl && byConstant) {
            stack_.pushSum(Operand::constant(0), left, 1 << (right.value & 31));
        } else {
            return false;
        }
        return true;
    }

    void compute(Opcode opcode) {
        using Form = Arithmetic::Form;
        const std::string_view effect = stackEffectOf(opcode);
        const Kind result = kindOf(effect.substr(effect.size() - 1));
        const bool takesTwo = effect[1] != '>';
        Operand right = takesTwo ? stack_.pop(kindOf(effect.substr(1))) : Operand::constant(-1);
        Operand left = stack_.pop(kindOf(effect));
        if (leaveAsSum(opcode == Opcode::ineg ? Opcode::imul : opcode, left, right)) {
            return;
        }
        const Arithmetic row =
            *std::find_if(arithmetic.begin(), arithmetic.end(),
                          [&](const Arithmetic& each) { return each.opcode == opcode; });
        if (row.form == Form::commutes && left.form == Operand::Form::constant) {
            std::swap(left, right);
        }
        const bool divides = opcode == Opcode::idiv || opcode == Opcode::irem;
        Instruction instruction{.b = stack_.registerOf(left), .wide = right.value};
        if (row.form == Form::plain || right.form != Operand::Form::constant ||
            (divides && right.value < 2)) {
            instruction.c = takesTwo ? stack_.registerOf(right) : Register{};
            stack_.emitResult(row.operation, instruction, result);
            return;
        }
        if (divides) { // by a multiplication, after Granlund and Montgomery
            instruction.n = static_cast<std::int32_t>(right.value);
            const auto divisor = static_cast<std::uint64_t>(right.value);
            instruction.d = static_cast<Register>(31 + std::bit_width(divisor - 1));
            instruction.wide =
                static_cast<std::int64_t>((std::uint64_t{1} << instruction.d) / divisor + 1);
        }
        stack_.emitResult(row.operation + 1, instruction, result);
    }

    void branch(Opcode opcode) {
        using enum Opcode;
        const bool hasTwo = opcode >= if_icmpeq && opcode <= if_acmpne;
        const Operand right = hasTwo ? stack_.pop() : Operand::constant(0);
        const Operand left = stack_.pop();
        const int first = static_cast<int>(opcode >= ifnull ? ifnull : ifeq);
        const Operation plain = Operation::ifEqual + (static_cast<int>(opcode) - first) % 6 * 2;
        stack_.flush();
        Draft* const producer = hasTwo ? nullptr : stack_.producerOf(left);
        Draft* made = nullptr;
        if (producer != nullptr && producer->operation() == Operation::longCompare) {
            made = &stack_.emit(plain, stack_.withdrawLast());
        } else if (right.isSmallConstant()) {
            made = &stack_.emit(plain + 1, {.b = stack_.registerOf(left),
                                            .n = static_cast<std::int32_t>(right.value)});
        } else {
            made =
                &stack_.emit(plain, {.b = stack_.registerOf(left), .c = stack_.registerOf(right)});
        }
        made->onlyWaits = closesWaitingLoop(block_->targets.front());
        jumpFrom(*made);
    }

    void translateSwitch(const Bytecode& code) {
        auto cases = std::make_unique<SwitchCases>(code.cases.size() + 1);
        for (std::size_t i = 0; i < code.cases.size(); ++i) {
            (*cases)[i].key = code.cases[i].key;
        }
        const Instruction instruction{
            .b = popRegister(), .n = cases->front().key, .wide = std::ssize(code_->switches)};
        code_->switches.push_back(std::move(cases));
        stack_.flush();
        jumpFrom(stack_.emit(code.opcode == Opcode::tableswitch ? Operation::tableSwitch
                                                                : Operation::lookupSwitch,
                             instruction));
    }

    void accessArray(Opcode opcode) {
        using enum Operation;
        constexpr std::array loads{loadInt,    loadLong, fail,     fail,
                                   loadObject, loadByte, loadChar, loadShort};
        constexpr std::array stores{storeInt,    storeLong, fail,      fail,
                                    storeObject, storeByte, storeChar, storeShort};
        const bool isStore = opcode >= Opcode::iastore;
        const int form =
            static_cast<int>(opcode) - static_cast<int>(isStore ? Opcode::iastore : Opcode::iaload);
        const Kind kind = loads[form] == loadLong     ? Kind::longNumber
                          : loads[form] == loadObject ? Kind::reference
                                                      : Kind::integer;
        const Operand value = isStore ? stack_.pop(kind) : Operand{};
        const Operand index = stack_.pop();
        const int atSum = index.terms[0].scale == 1 && index.terms[1].scale == 0 ? 0 : 1;
        Instruction instruction = index.asSum();
        instruction.b = popRegister();
        if (isStore && atSum == 0 && value.form == Operand::Form::constant) {
            instruction.wide = value.value;
            stack_.emit(stores[form] + 2, instruction);
        } else if (isStore) {
            instruction.a = stack_.registerOf(value);
            stack_.emit(stores[form] + atSum, instruction);
        } else {
            stack_.emitResult(loads[form] + atSum, instruction, kind);
        }
    }

    /// Null if it needs no initialising before this method can use it.
    JavaClass* uninitialised(JavaClass& type) const {
        return type.state == JavaClass::State::initialised || method_.owner->extends(type) ? nullptr
                                                                                           : &type;
    }

    void accessField(const LinkedBytecode& code) {
        JavaField& field = *code.field;
        const bool reads = code.opcode == Opcode::getstatic || code.opcode == Opcode::getfield;
        if (field.getter != nullptr) {
            return call(reads ? *field.getter : *field.setter, true);
        }
        const Kind kind = kindOf(field.source->descriptor);
        Instruction instruction{.a = reads ? Register{} : popRegister(kind), .n = field.slot};
        instruction.slot = &field.shared;
        instruction.b = field.isStatic() ? Register{} : popRegister();
        const Operation get = field.isStatic() ? Operation::getStatic : Operation::getField;
        Draft& made =
            reads ? stack_.emitResult(get, instruction, kind) : stack_.emit(get + 1, instruction);
        made.position.toInitialise = field.isStatic() ? uninitialised(*field.owner) : nullptr;
    }

    void call(JavaMethod& callee, bool isDirect) {
        if (callee.isConstructor && callee.owner->binding != nullptr && callee.native == nullptr) {
            for (int i = 0; i < callee.argumentRegisters; ++i) {
                stack_.pop(); // such as Object's, which does nothing
            }
            return;
        }
        JavaClass* const toInitialise = callee.isStatic() ? uninitialised(*callee.owner) : nullptr;
        const Operation operation =
            callee.isStatic()             ? Operation::callStatic
            : isDirect                    ? Operation::callDirect
            : callee.owner->isInterface() ? Operation::callInterface
            : callee.tableIndex < 0 || callee.owner->file.access.has(Access::isFinal)
                ? Operation::callDirect
                : Operation::callVirtual;
        Instruction instruction =
            stack_.popArguments(callee.argumentRegisters, toInitialise == nullptr);
        instruction.n = callee.tableIndex;
        instruction.method = &callee;
        stack_.emitResult(operation, instruction, kindOf(callee.signature.result))
            .position.toInitialise = toInitialise;
    }

    void translateObjectCode(const LinkedBytecode& code) {
        using enum Opcode;
        Instruction instruction{.type = code.type};
        if (code.opcode == anew) {
            stack_.emitResult(Operation::newObject, instruction, Kind::reference)
                .position.toInitialise = uninitialised(*code.type);
            return;
        }
        if (code.opcode == newarray || code.opcode == anewarray || code.opcode == multianewarray) {
            instruction.n = std::max(code.count, 1);
            instruction.b = stack_.popArguments(instruction.n, false).b;
            stack_.emitResult(Operation::newArray, instruction, Kind::reference);
            return;
        }
        instruction.b = popRegister();
        if (code.opcode == checkcast) {
            stack_.emitResult(Operation::cast, instruction, Kind::reference);
        } else if (code.opcode == instanceof || code.opcode == arraylength) {
            stack_.emitResult(code.opcode == instanceof ? Operation::instanceOf : Operation::length,
                                                        instruction, Kind::integer);
        } else {
            stack_.emit(code.opcode == athrow         ? Operation::throwObject
                        : code.opcode == monitorenter ? Operation::lock
                                                      : Operation::unlock,
                        instruction);
        }
    }

    const JavaMethod& method_;
    Program& program_;
    VerifiedMethod verified_;
    std::unique_ptr<Code> code_ = std::make_unique<Code>();
    OperandStack stack_;
    const Block* block_ = nullptr;
    std::vector<bool> wanted_;
    std::vector<int> waiting_;
};

} // namespace

std::unique_ptr<Code> translate(const JavaMethod& method, Program& program) {
    return Translator(method, program).run();
}

} // namespace palmkvm::vm
