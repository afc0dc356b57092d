#include "port/library.hpp"
#include "port/passes/passes.hpp"

#include <fmt/format.h>

namespace palmkvm::port {
namespace {

class TypeChecker {
public:
    TypeChecker(Program& program, Class& owner) : program_(program), owner_(owner) {}

    void check() {
        checkSupertypes();
        for (const Member& member : owner_.members) {
            if (member.field != nullptr) {
                noteConversion(member.field->initialiser, member.field->type);
                checkCode(member.field->initialiser);
            } else {
                checkMethod(*member.method);
            }
        }
    }

private:
    void refuse(int line, std::string_view why) { program_.refuse(owner_, line, why); }

    void checkSupertypes() {
        if (owner_.base != nullptr && !canBeExtended(*owner_.base)) {
            refuse(owner_.line, fmt::format("C++'s {} cannot be extended; hold one in a field",
                                            owner_.base->name));
        }
        if (owner_.isThrowable() && !owner_.interfaces.empty()) {
            refuse(owner_.line, "an exception cannot have an interface in C++");
        }
    }

    void checkMethod(Method& method) {
        if (method.isNative) {
            refuse(method.line, "a native method has no Java to translate");
        }
        for (const Method* each : method.overridden) {
            if (each->result != method.result) {
                refuse(method.line, "an override with another result type came after the Java of "
                                    "2000, and cannot be translated");
            }
        }
        result_ = method.result;
        checkCode(method.body);
    }

    void checkCode(const Node& node) {
        checkNode(node);
        for (const Node& child : node.children) {
            const bool isMemberOfThis = (node.kind == Kind::field || node.kind == Kind::call) &&
                                        &child == &node.children.front();
            if (child.kind == Kind::this_ && child.type.declared->isThrowable() &&
                !isMemberOfThis) {
                refuse(child.line, "an exception cannot hand out its own `this` in C++");
            }
            checkCode(child);
        }
    }

    void checkNode(const Node& node) {
        switch (node.kind) {
        case Kind::declaration:
            return noteConversion(node[0], node.variable->type);
        case Kind::return_:
            return noteConversion(node[0], result_);
        case Kind::assignment:
            return node.text.empty() ? noteConversion(node[1], node.type) : void();
        case Kind::cast:
            return noteConversion(node[0], node.type);
        case Kind::instanceOf:
            return noteConversion(node[0], node.operandType);
        case Kind::conditional:
            noteConversion(node[1], node.type);
            return noteConversion(node[2], node.type);
        case Kind::arrayLiteral:
            for (const Node& element : node.children) {
                noteConversion(element, node.type.element());
            }
            return;
        case Kind::call:
        case Kind::new_:
        case Kind::chain:
            return checkCall(node);
        default:
            return;
        }
    }

    void checkCall(const Node& call) {
        const Method& method = *call.method;
        if (!method.overriders.empty() && !isVirtualInLibrary(method) &&
            call[0].kind != Kind::super_) {
            refuse(call.line, fmt::format("{}.{} is overridden, and C++'s is not virtual",
                                          method.owner->name, method.name));
        }
        if (isLibraryMethod(method, "Bitmap", "<init>") && method.parameters[0]->type.isString()) {
            refuse(call.line, "Bitmap(String, int) is not supported; see docs/fidelity.md");
        }
        if (isLibraryMethod(method, "System", "arraycopy") &&
            (!call[1].type.isArray() || !call[3].type.isArray())) {
            refuse(call.line, "arraycopy needs to know its arrays' types in C++; cast them");
        }
        for (std::size_t i = 0; i < method.parameters.size() && !takesAnyArray(method); ++i) {
            noteConversion(call[i + 1], method.parameters[i]->type);
        }
    }

    void noteConversion(const Node& value, const Type& target) {
        if (value && value.type.isReference() != target.isReference()) {
            refuse(value.line, "boxing came after the Java of 2000, and cannot be translated");
        }
        for (Type from = value.type, to = target; to.isArray() && from != to;
             from = from.element(), to = to.element()) {
            // From Object, any array may come; but only Object[] is commonly meant that way.
            const bool widens = from.isArray() ? isWider(to, from) : to.element().isObject();
            if (widens && !from.is(Basic::null) && !program_.isCovariant(to)) {
                program_.covariantArrays.push_back(to);
            }
            if (!from.isArray()) {
                break;
            }
        }
    }

    static bool isWider(const Type& wide, const Type& narrow) {
        return wide.dimensions < narrow.dimensions ||
               (wide.dimensions == narrow.dimensions && narrow.declared != nullptr &&
                wide.declared != nullptr && narrow.declared->isSubtypeOf(*wide.declared));
    }

    Program& program_;
    Class& owner_;
    Type result_;
};

} // namespace

void checkTypes(Program& program) {
    for (Class* each : program.classes) {
        TypeChecker(program, *each).check();
    }
}

} // namespace palmkvm::port
