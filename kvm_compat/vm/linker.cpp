#include "vm/linker.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace palmkvm::vm {
namespace {

/// Each of its functions throws a Failure for what cannot be linked.
class Linker {
public:
    Linker(const JavaClass& user, ClassLoader& loader)
        : user_(user), constants_(user.file.constants), loader_(loader) {}

    void link(LinkedBytecode& code) {
        using enum Opcode;
        switch (code.opcode) {
        case floatingPoint:
            throw floatingPointFailure();
        case invokedynamic:
            throw Failure{"LinkageError", "this program uses a lambda or a method reference, "
                                          "which the Palm's KVM did not have"};
        case ldc:
        case ldc2_w:
            return linkConstant(code);
        case getstatic:
        case putstatic:
        case getfield:
        case putfield:
            return linkField(code);
        case invokevirtual:
        case invokespecial:
        case invokestatic:
        case invokeinterface:
            return linkMethod(code);
        case anew:
        case anewarray:
        case checkcast:
        case instanceof:
        case multianewarray:
            return linkClass(code);
        case newarray:
            if (code.operand < 4 || code.operand > 11) {
                throw ClassFormatError("it makes an array of an unknown type");
            }
            code.type = &named(std::string{'[', "ZCFDBSIJ"[code.operand - 4]});
            return;
        default:
            return;
        }
    }

private:
    JavaClass& named(std::string_view name) {
        const ClassLoader::Result& result = loader_.load(name);
        if (result.found == nullptr) {
            throw Failure(result.failure);
        }
        return *result.found;
    }

    void linkConstant(LinkedBytecode& code) {
        using Tag = ConstantPool::Tag;
        const Tag tag = constants_.tag(code.operand);
        if (tag == Tag::floatNumber || tag == Tag::doubleNumber) {
            throw floatingPointFailure();
        }
        if (code.opcode == Opcode::ldc2_w
                ? tag != Tag::longNumber
                : tag != Tag::integer && tag != Tag::string && tag != Tag::className) {
            throw ClassFormatError("it loads a constant of the wrong kind");
        }
        if (tag == Tag::className) {
            code.type = &named(constants_.className(code.operand));
        } else if (tag == Tag::string) {
            constants_.string(code.operand); // which checks it
        }
    }

    void linkClass(LinkedBytecode& code) {
        code.type = &named(constants_.className(code.operand));
        if (code.opcode == Opcode::anewarray) {
            code.type = loader_.arrayOf(*code.type);
        }
        if (code.type == nullptr ||
            (code.opcode == Opcode::multianewarray &&
             (code.count == 0 || code.type->file.name.find_first_not_of('[') <
                                     static_cast<std::size_t>(code.count)))) {
            throw ClassFormatError("it makes an array with too many dimensions");
        }
        if (code.opcode == Opcode::anew &&
            code.type->file.access.has(Access::isAbstract | Access::isInterface)) {
            throw Failure{"InstantiationError", code.type->javaName() + " is abstract"};
        }
    }

    template <class Member>
    void checkMember(const Member& member, bool wantsStatic) const {
        const auto complaint = [&](const char* errorClass, const char* what) {
            return Failure{errorClass, fmt::format("{}.{} is {}", member.owner->javaName(),
                                                   member.source->name, what)};
        };
        if (member.isStatic() != wantsStatic) {
            throw complaint("IncompatibleClassChangeError", wantsStatic ? "not static" : "static");
        }
        if (member.source->access.has(Access::isPrivate) && member.owner != &user_) {
            throw complaint("IllegalAccessError", "private");
        }
    }

    static Failure missing(const char* errorClass, const char* kind, const JavaClass& owner,
                           const ConstantPool::Member& member) {
        return {errorClass,
                fmt::format("the class {}{} has no {} {} of the type {}", owner.javaName(),
                            owner.binding != nullptr ? " of the Palm's library" : "", kind,
                            member.name, member.descriptor)};
    }

    void linkField(LinkedBytecode& code) {
        const ConstantPool::Member member = constants_.member(code.operand);
        checkFieldDescriptor(member.descriptor);
        if (kindOf(member.descriptor) == Kind::floatingPoint) {
            throw floatingPointFailure();
        }
        code.type = &named(member.owner);
        code.field = code.type->findField({member.name, member.descriptor});
        if (code.field == nullptr) {
            throw missing("NoSuchFieldError", "field", *code.type, member);
        }
        const JavaField& field = *code.field;
        checkMember(field, code.opcode == Opcode::getstatic || code.opcode == Opcode::putstatic);
        const bool readOnly = field.getter != nullptr ? field.setter == nullptr
                                                      : field.source->access.has(Access::isFinal) &&
                                                            field.owner != &user_;
        if (readOnly && (code.opcode == Opcode::putstatic || code.opcode == Opcode::putfield)) {
            throw Failure{"IllegalAccessError", fmt::format("{}.{} cannot be changed",
                                                            field.owner->javaName(), member.name)};
        }
    }

    void linkMethod(LinkedBytecode& code) {
        const ConstantPool::Member member = constants_.member(code.operand);
        const Signature signature = parseSignature(member.descriptor);
        const auto isFloat = [](std::string_view type) {
            return kindOf(type) == Kind::floatingPoint;
        };
        if (isFloat(signature.result) ||
            std::any_of(signature.parameters.begin(), signature.parameters.end(), isFloat)) {
            throw floatingPointFailure();
        }
        const bool constructs = member.name == "<init>" && code.opcode == Opcode::invokespecial;
        if (member.name.starts_with('<') && !constructs) {
            throw ClassFormatError("it calls an initialiser as a method");
        }
        code.type = &named(member.owner);
        const bool callsSuper = code.opcode == Opcode::invokespecial && !constructs &&
                                code.type != &user_ && user_.extends(*code.type);
        code.method =
            (callsSuper ? user_.super : code.type)->findMethod({member.name, member.descriptor});
        if (code.method == nullptr || (constructs && code.method->owner != code.type)) {
            throw missing("NoSuchMethodError", "method", *code.type, member);
        }
        checkMember(*code.method, code.opcode == Opcode::invokestatic);
    }

    const JavaClass& user_;
    const ConstantPool& constants_;
    ClassLoader& loader_;
};

} // namespace

std::vector<LinkedBytecode> link(const JavaMethod& method, ClassLoader& loader) {
    Linker linker(*method.owner, loader);
    std::vector<Bytecode> plain = decodeBytecodes(method.source->code);
    std::vector<LinkedBytecode> linked;
    linked.reserve(plain.size());
    for (Bytecode& each : plain) {
        LinkedBytecode& code = linked.emplace_back(LinkedBytecode{std::move(each)});
        try {
            linker.link(code);
        } catch (const Failure& failure) {
            code.failure = failure;
        }
    }
    return linked;
}

} // namespace palmkvm::vm
