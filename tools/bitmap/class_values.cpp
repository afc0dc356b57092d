#include "bitmap/class_values.hpp"

#include "bitmap/error.hpp"
#include "vm/bytecode.hpp"

#include <algorithm>
#include <set>

namespace palmkvm::bitmap {

using vm::Opcode;

class ProgramValues::MethodReader {
public:
    MethodReader(ProgramValues& program, const vm::ClassFile& file, std::string_view className,
                 const vm::ClassFile::Method& method)
        : program_(program), constants_(file.constants), className_(className), method_(method),
          code_(vm::decodeBytecodes(method.code)) {}

    void read() {
        const std::vector<bool> joins = findJoinsAndCountStores();
        for (std::size_t i = 0; i < code_.size(); ++i) {
            if (joins[i]) {
                forgetStack();
                sinceJoin_.clear();
            }
            step(code_[i]);
        }
    }

private:
    using Kind = CodeValue::Kind;
    static constexpr int byteArrayType = 8, shortArrayType = 9;

    /// A join is reached by a branch, so what the code above it left may not hold there.
    std::vector<bool> findJoinsAndCountStores() {
        int slot = method_.access.has(vm::Access::isStatic) ? 0 : 1;
        for (const std::string_view type : vm::parseSignature(method_.descriptor).parameters) {
            storeCounts_[slot] = type[0] == '[' || type[0] == 'L' ? 0 : 1; // by the caller
            slot += type == "J" || type == "D" ? 2 : 1;
        }
        std::vector<bool> joins(code_.size());
        for (const vm::Bytecode& each : code_) {
            if (each.target >= 0) {
                joins.at(each.target) = true;
            }
            for (const vm::Bytecode::Case& branch : each.cases) {
                joins.at(branch.target) = true;
            }
            if (each.opcode == Opcode::istore || each.opcode == Opcode::iinc) {
                ++storeCounts_[each.operand];
            }
        }
        return joins;
    }

    void step(const vm::Bytecode& at) {
        switch (at.opcode) {
        case Opcode::bipush:
        case Opcode::sipush:
            return pushNumber(at.operand);
        case Opcode::ldc:
            return constants_.tag(at.operand) == vm::ConstantPool::Tag::integer
                       ? pushNumber(static_cast<std::int32_t>(constants_.number(at.operand)))
                       : push(unknown());
        case Opcode::aconst_null:
            return push(unknown());
        case Opcode::i2b:
        case Opcode::i2s:
        case Opcode::checkcast:
            return; // an array narrows what it is given anyway
        case Opcode::dup:
            return duplicate(0);
        case Opcode::dup_x1:
            return duplicate(1);
        case Opcode::iload:
        case Opcode::aload:
            return push(local(at.operand));
        case Opcode::istore:
        case Opcode::astore:
            return storeLocal(at, pop());
        case Opcode::iinc:
            return storeLocal(at, unknown());
        case Opcode::getfield:
            pop();
            [[fallthrough]];
        case Opcode::getstatic:
            return push(program_.field(constants_.member(at.operand)));
        case Opcode::putfield:
        case Opcode::putstatic:
            return storeField(at);
        case Opcode::newarray:
        case Opcode::anewarray:
            return makeArray(at);
        case Opcode::bastore:
        case Opcode::sastore:
        case Opcode::aastore:
            return storeElement(at.opcode == Opcode::aastore);
        case Opcode::aaload:
            pop();
            return; // the array stands for any of its elements
        case Opcode::anew:
            return push(isBitmap(constants_.className(at.operand)) ? make(Kind::bitmap, at)
                                                                   : unknown());
        case Opcode::invokespecial:
            return construct(at);
        default:
            return compute(vm::stackEffectOf(at.opcode));
        }
    }

    /// The stack is only read from the top, so where an effect is not known it is enough to empty
    /// it. An array that is there twice was being given an element, which is therefore computed.
    void forgetStack() {
        for (std::size_t i = 1; i < stack_.size(); ++i) {
            if (stack_[i] == stack_[i - 1] && takesInitialiser(*stack_[i])) {
                stack_[i]->stores.push_back({unknown(), unknown()});
            }
        }
        stack_.clear();
    }

    static bool takesInitialiser(const CodeValue& value) {
        return (value.kind == Kind::bytes || value.kind == Kind::shorts) && !value.initialised;
    }

    void compute(std::string_view effect) {
        if (effect == "*") {
            forgetStack();
            return;
        }
        const std::size_t taken = effect.find('>');
        stack_.resize(stack_.size() - std::min(taken, stack_.size()));
        stack_.insert(stack_.end(), effect.size() - taken - 1, unknown());
    }

    void duplicate(std::size_t under) {
        if (stack_.size() <= under) {
            return;
        }
        CodeValue* const top = stack_.back();
        stack_.insert(stack_.end() - 1 - static_cast<std::ptrdiff_t>(under), top);
    }

    /// Past a join, a number is known only where its variable is never given another.
    CodeValue* local(int slot) {
        const auto found = locals_.find(slot);
        if (found == locals_.end()) {
            return unknown();
        }
        const bool mayDiffer = storeCounts_[slot] > 1 && !sinceJoin_.contains(slot);
        return mayDiffer && found->second->kind <= Kind::number ? unknown() : found->second;
    }

    void storeLocal(const vm::Bytecode& at, CodeValue* value) {
        locals_[at.operand] = value;
        sinceJoin_.insert(at.operand);
        // A variable's range opens just after its first store, which is at most four bytes long.
        std::string_view name;
        for (const vm::ClassFile::Variable& variable : method_.variables) {
            if (value->kind > Kind::field && variable.slot == at.operand &&
                variable.start <= at.offset + 4 && at.offset < variable.start + variable.length) {
                name = constants_.utf8(variable.name);
            }
        }
        assign(*value, name);
    }

    void storeField(const vm::Bytecode& at) {
        CodeValue* const value = pop();
        CodeValue* const field = program_.field(constants_.member(at.operand));
        field->stores.push_back({unknown(), value});
        assign(*value, field->name);
        if (at.opcode == Opcode::putfield) {
            pop();
        }
    }

    void storeElement(bool object) {
        CodeValue* const value = pop();
        const CodeValue* const index = pop();
        CodeValue* const array = pop();
        if (object && (array->kind == Kind::objects || array->kind == Kind::field)) {
            array->stores.push_back({index, value});
            assign(*value, array->name);
        } else if (takesInitialiser(*array)) {
            array->stores.push_back({index, value});
        }
    }

    /// An array of objects passes its name on to them.
    static void assign(CodeValue& value, std::string_view name, int depth = 0) {
        if (value.kind <= Kind::field) {
            return;
        }
        value.initialised = true;
        if (value.name.empty() && !name.empty() && depth < CodeValue::depthLimit) {
            value.name = name.substr(0, nameLimit);
            for (const CodeValue::Store& store : value.stores) {
                assign(*store.value, name, depth + 1);
            }
        }
    }

    void makeArray(const vm::Bytecode& at) {
        const CodeValue* const length = pop();
        const Kind kind = at.opcode == Opcode::anewarray ? Kind::objects
                          : length->kind != Kind::number ? Kind::unknown
                          : at.operand == byteArrayType  ? Kind::bytes
                          : at.operand == shortArrayType ? Kind::shorts
                                                         : Kind::unknown;
        push(kind == Kind::unknown ? unknown() : make(kind, at, length->number));
    }

    void construct(const vm::Bytecode& at) {
        const vm::ConstantPool::Member callee = constants_.member(at.operand);
        if (!isBitmap(callee.owner) || callee.name != "<init>") {
            forgetStack();
            return;
        }
        std::vector<const CodeValue*> arguments{pop()};
        if (callee.descriptor == "(S[B)V") {
            arguments.insert(arguments.begin(), pop());
        }
        // `new` may be out of sight: above a join, or in the caller of a subclass's constructor.
        CodeValue* const made = pop();
        (made->kind == Kind::bitmap ? made : make(Kind::bitmap, at))->arguments = arguments;
    }

    static bool isBitmap(std::string_view className) { return className == "com/sun/kjava/Bitmap"; }

    CodeValue* make(Kind kind, const vm::Bytecode& at, std::int32_t length = 0) {
        return program_.make({.kind = kind,
                              .number = length,
                              .owner = className_,
                              .line = method_.lineAt(at.offset)});
    }
    CodeValue* unknown() { return &program_.unknown_; }

    void pushNumber(std::int32_t number) {
        CodeValue*& value = program_.numbers_[number];
        if (value == nullptr) {
            value = program_.make({.kind = Kind::number, .number = number});
        }
        push(value);
    }
    void push(CodeValue* value) { stack_.push_back(value); }
    CodeValue* pop() {
        if (stack_.empty()) {
            return unknown();
        }
        CodeValue* const top = stack_.back();
        stack_.pop_back();
        return top;
    }

    ProgramValues& program_;
    const vm::ConstantPool& constants_;
    std::string_view className_;
    const vm::ClassFile::Method& method_;
    std::vector<vm::Bytecode> code_;
    std::vector<CodeValue*> stack_;
    std::map<int, CodeValue*> locals_; ///< What was last stored, reading downwards.
    std::map<int, int> storeCounts_;   ///< Of each local that holds a number.
    std::set<int> sinceJoin_;          ///< The locals stored since the last join.
};

void ProgramValues::read(const vm::ClassFile& file, std::string_view className) {
    for (const vm::ClassFile::Method& method : file.methods) {
        if (!method.code.empty()) {
            MethodReader(*this, file, className, method).read();
        }
    }
}

void ProgramValues::linkInheritedFields() {
    for (auto& [nameAndType, byClass] : fields_) {
        const auto isAssigned = [](const auto& each) { return !each.second->stores.empty(); };
        if (std::count_if(byClass.begin(), byClass.end(), isAssigned) == 1) {
            CodeValue* const assigned =
                std::find_if(byClass.begin(), byClass.end(), isAssigned)->second;
            for (auto& [owner, each] : byClass) {
                if (each != assigned) {
                    each->stores.push_back({&unknown_, assigned});
                }
            }
        }
    }
}

CodeValue* ProgramValues::make(CodeValue value) {
    constexpr std::size_t valueLimit = 1 << 19;
    if (values_.size() == valueLimit) {
        throw BadArt("the code is past the limit of {} constants and arrays", valueLimit);
    }
    return &values_.emplace_back(std::move(value));
}

CodeValue* ProgramValues::field(const vm::ConstantPool::Member& member) {
    const std::string name(member.name.substr(0, nameLimit));
    CodeValue*& value = fields_[fmt::format("{} {:.{}}", name, member.descriptor, nameLimit)]
                               [std::string(member.owner.substr(0, nameLimit))];
    if (value == nullptr) {
        value = make({.kind = CodeValue::Kind::field, .name = name});
    }
    return value;
}

std::optional<std::int32_t> constantIn(const CodeValue& value) {
    const CodeValue* at = &value;
    for (int depth = 0; depth < CodeValue::depthLimit && at->kind == CodeValue::Kind::field &&
                        at->stores.size() == 1;
         ++depth) {
        at = at->stores[0].value;
    }
    return at->kind == CodeValue::Kind::number ? std::optional(at->number) : std::nullopt;
}

} // namespace palmkvm::bitmap
