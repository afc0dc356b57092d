#include "vm/verifier_types.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace palmkvm::vm {
namespace {

using TypeTag = Type::Tag;

void demand(bool condition, const char* otherwise) {
    if (!condition) {
        throw VerifyError(otherwise);
    }
}

/// As in the specification, anything passes for an interface, and is checked when it is called.
bool passesFor(const JavaClass& type, const JavaClass& wanted) {
    return wanted.isInterface() || type.extends(wanted) ||
           (type.element != nullptr && wanted.element != nullptr &&
            passesFor(*type.element, *wanted.element));
}

JavaClass& commonClass(JavaClass& a, JavaClass& b, ClassLoader& loader) {
    if (&a != &b && a.element != nullptr && b.element != nullptr) {
        return *loader.arrayOf(commonClass(*a.element, *b.element, loader));
    }
    JavaClass* common = &a;
    while (!b.extends(*common)) {
        common = common->super;
    }
    return *common;
}

} // namespace

Type mergeTypes(const Type& a, const Type& b, ClassLoader& loader) {
    if (a == b || (a.tag == TypeTag::object && b.tag == TypeTag::null)) {
        return a;
    }
    if (b.tag == TypeTag::object && (a.tag == TypeTag::null || a.tag == TypeTag::object)) {
        return a.tag == TypeTag::null ? b : Type::of(commonClass(*a.type, *b.type, loader));
    }
    return {};
}

// ---- The stack and the locals ----

void TypeChecker::push(const Type& type) {
    state.stack.push_back(type);
    if (type.tag == TypeTag::longNumber) {
        state.stack.push_back({TypeTag::longHalf});
    }
    demand(state.stack.size() <= method_.source->maxStack, "its stack outgrows its stated size");
}

Type TypeChecker::declared(std::string_view descriptor) {
    switch (kindOf(descriptor)) {
    case Kind::integer:
        return {TypeTag::integer};
    case Kind::longNumber:
        return {TypeTag::longNumber};
    case Kind::reference: {
        JavaClass* const type = loader_.loadType(descriptor).found;
        return type != nullptr ? Type::of(*type) : Type{TypeTag::null};
    }
    default:
        return {};
    }
}

void TypeChecker::pushDeclared(std::string_view descriptor) {
    if (descriptor != "V") {
        push(declared(descriptor));
    }
}

Type TypeChecker::pop() {
    demand(!state.stack.empty(), "it takes from an empty stack");
    const Type top = state.stack.back();
    state.stack.pop_back();
    return top;
}

void TypeChecker::pop(TypeTag tag) {
    const bool isLong = tag == TypeTag::longNumber;
    demand((!isLong || pop().tag == TypeTag::longHalf) && pop().tag == tag,
           isLong ? "it needs a long" : "it needs an int");
}

Type TypeChecker::popConstructed() {
    const Type top = pop();
    demand(top.isReference(), "it needs an object");
    demand(top.tag != TypeTag::unconstructed, "it uses an object before its constructor has run");
    return top;
}

void TypeChecker::popInstanceOf(const JavaClass& wanted) {
    const Type top = popConstructed();
    if (top.tag == TypeTag::object && !passesFor(*top.type, wanted)) {
        throw VerifyError(fmt::format("it has a {} where it needs a {}", top.type->javaName(),
                                      wanted.javaName()));
    }
}

void TypeChecker::popDeclared(std::string_view descriptor) {
    const Type wanted = declared(descriptor);
    if (wanted.tag == TypeTag::object) {
        popInstanceOf(*wanted.type);
    } else if (wanted.tag != TypeTag::null) {
        pop(wanted.tag);
    } else if (popConstructed().tag != TypeTag::null) {
        throw Failure(loader_.loadType(descriptor).failure);
    }
}

Type TypeChecker::popArray(std::string_view letters) {
    const Type top = popConstructed();
    demand(top.tag == TypeTag::null || letters.find(top.type->elementLetter) != letters.npos,
           "it needs an array of another type");
    return top;
}

void TypeChecker::applyEffect(std::string_view effect) {
    const std::size_t arrow = effect.find('>');
    for (std::size_t i = arrow; i-- > 0;) {
        if (effect[i] == 'A') {
            demand(pop().isReference(), "it needs an object");
        } else {
            popDeclared(effect.substr(i, 1));
        }
    }
    if (arrow + 1 < effect.size()) {
        pushDeclared(effect.substr(arrow + 1));
    }
}

Type& TypeChecker::local(int index) {
    demand(static_cast<std::size_t>(index) < state.locals.size(), "it has no such local");
    return state.locals[index];
}

void TypeChecker::load(int index, TypeTag tag) {
    const Type type = local(index);
    demand(tag == TypeTag::object ? type.isReference() : type.tag == tag,
           "it reads a local that holds something else");
    demand(tag != TypeTag::longNumber || local(index + 1).tag == TypeTag::longHalf,
           "it reads half a long");
    push(type);
}

void TypeChecker::store(int index, const Type& type) {
    local(index) = type;
    if (type.tag == TypeTag::longNumber) {
        local(index + 1) = {TypeTag::longHalf};
    }
}

void TypeChecker::replaceEverywhere(Type from, const Type& to) {
    std::replace(state.locals.begin(), state.locals.end(), from, to);
    std::replace(state.stack.begin(), state.stack.end(), from, to);
}

// ---- The bytecodes ----

void TypeChecker::enterMethod() {
    state = {std::vector<Type>(method_.source->maxLocals)};
    int next = 0;
    if (!method_.isStatic()) {
        state.thisIsUnconstructed = method_.isConstructor;
        store(next++, state.thisIsUnconstructed
                          ? Type{TypeTag::unconstructed, Type::thisObject, method_.owner}
                          : Type::of(*method_.owner));
    }
    for (const std::string_view parameter : method_.signature.parameters) {
        store(next, declared(parameter));
        next += registersFor(parameter);
    }
    demand(next <= method_.source->maxLocals, "it has fewer locals than arguments");
}

void TypeChecker::step(const LinkedBytecode& code, int index) {
    using enum Opcode;
    if (const std::string_view effect = stackEffectOf(code.opcode); effect != "*") {
        return applyEffect(effect);
    }
    switch (code.opcode) {
    case aconst_null:
        return push({TypeTag::null});
    case ldc:
        return pushDeclared(code.type != nullptr ? "Ljava/lang/Class;"
                            : method_.owner->file.constants.tag(code.operand) ==
                                    ConstantPool::Tag::string
                                ? "Ljava/lang/String;"
                                : "I");
    case ldc2_w:
        return push({TypeTag::longNumber});
    case iload:
        return load(code.operand, TypeTag::integer);
    case lload:
        return load(code.operand, TypeTag::longNumber);
    case aload:
        return load(code.operand, TypeTag::object);
    case istore:
    case lstore: {
        const TypeTag tag = code.opcode == istore ? TypeTag::integer : TypeTag::longNumber;
        this->pop(tag);
        return store(code.operand, {tag});
    }
    case astore: {
        const Type top = this->pop();
        demand(top.isReference() || top.tag == TypeTag::returnAddress, "it needs an object");
        return store(code.operand, top);
    }
    case iinc:
        return demand(local(code.operand).tag == TypeTag::integer, "it needs an int");
    case jsr:
        return push({TypeTag::returnAddress, index + 1});
    case ret:
        return demand(local(code.operand).tag == TypeTag::returnAddress,
                      "it needs a return address");
    case ireturn:
    case lreturn:
    case areturn:
    case vreturn:
        return leaveMethod(code.opcode);
    case getstatic:
    case putstatic:
    case getfield:
    case putfield:
        return accessField(code);
    case invokevirtual:
    case invokespecial:
    case invokestatic:
    case invokeinterface:
        return invoke(code);
    case anew: {
        const Type made{TypeTag::unconstructed, index, code.type};
        replaceEverywhere(made, {}); // or constructing this one would vouch for an earlier one
        return push(made);
    }
    case newarray:
    case anewarray:
    case multianewarray:
        for (int i = std::max(code.count, 1); i > 0; --i) {
            this->pop(TypeTag::integer);
        }
        return push(Type::of(*code.type));
    case arraylength:
        popArray("ZBCSIJL");
        return push({TypeTag::integer});
    case athrow:
        return popDeclared("Ljava/lang/Throwable;");
    case checkcast:
    case instanceof:
        popConstructed();
        return push(code.opcode == checkcast ? Type::of(*code.type) : Type{TypeTag::integer});
    default:
        return code.opcode <= sastore ? accessArray(code.opcode) : shuffle(code.opcode);
    }
}

void TypeChecker::accessArray(Opcode opcode) {
    constexpr std::array<std::string_view, 8> lettersByOpcode{"I", "J",  "",  "",
                                                              "L", "BZ", "C", "S"};
    const bool stores = opcode >= Opcode::iastore;
    const std::string_view letters =
        lettersByOpcode[static_cast<std::size_t>(opcode) -
                        static_cast<std::size_t>(stores ? Opcode::iastore : Opcode::iaload)];
    if (stores) {
        popDeclared(letters == "L" ? "Ljava/lang/Object;" : letters);
    }
    pop(TypeTag::integer);
    const Type array = popArray(letters);
    if (!stores) {
        push(letters != "L"          ? declared(letters)
             : array.type != nullptr ? Type::of(*array.type->element)
                                     : array);
    }
}

void TypeChecker::shuffle(Opcode opcode) {
    std::vector<Type>& stack = state.stack;
    const auto boundary = [&](std::size_t depth) {
        demand(depth <= stack.size(), "it takes from an empty stack");
        const auto place = stack.end() - static_cast<std::ptrdiff_t>(depth);
        demand(place->tag != TypeTag::longHalf, "it splits a long");
        return place;
    };
    if (opcode == Opcode::pop || opcode == Opcode::pop2) {
        stack.erase(boundary(opcode == Opcode::pop ? 1 : 2), stack.end());
        return;
    }
    const auto [count, skipped] = duplicationOf(opcode);
    const std::vector<Type> copied(boundary(count), stack.end());
    stack.insert(boundary(count + skipped), copied.begin(), copied.end());
    if (opcode == Opcode::swap) {
        stack.pop_back();
    }
    demand(stack.size() <= method_.source->maxStack, "its stack outgrows its stated size");
}

void TypeChecker::accessField(const LinkedBytecode& code) {
    const JavaField& field = *code.field;
    const bool writes = code.opcode == Opcode::putstatic || code.opcode == Opcode::putfield;
    if (writes) {
        popDeclared(field.source->descriptor);
    }
    // An inner class sets its outer object before it calls its superclass's constructor.
    const Type self{TypeTag::unconstructed, Type::thisObject, field.owner};
    if (code.opcode == Opcode::putfield && !state.stack.empty() && state.stack.back() == self) {
        pop();
    } else if (!field.isStatic()) {
        popInstanceOf(*code.type);
    }
    if (!writes) {
        pushDeclared(field.source->descriptor);
    }
}

void TypeChecker::invoke(const LinkedBytecode& code) {
    const JavaMethod& callee = *code.method;
    const auto& parameters = callee.signature.parameters;
    std::for_each(parameters.rbegin(), parameters.rend(),
                  [&](std::string_view parameter) { popDeclared(parameter); });
    if (callee.isConstructor) {
        construct(*callee.owner);
    } else if (code.opcode == Opcode::invokespecial) {
        demand(method_.owner->isA(*code.type),
               "it calls a method of a class that is not its super");
        popInstanceOf(*method_.owner);
    } else if (!callee.isStatic()) {
        popInstanceOf(*code.type);
    }
    pushDeclared(callee.signature.result);
}

void TypeChecker::construct(const JavaClass& constructorsClass) {
    const Type made = pop();
    demand(made.tag == TypeTag::unconstructed, "it constructs what is not a new object");
    const bool isThis = made.origin == Type::thisObject;
    demand(made.type == &constructorsClass || (isThis && made.type->super == &constructorsClass),
           "it calls the constructor of another class");
    replaceEverywhere(made, Type::of(*made.type));
    state.thisIsUnconstructed = state.thisIsUnconstructed && !isThis;
}

void TypeChecker::leaveMethod(Opcode opcode) {
    const Kind given = opcode == Opcode::ireturn   ? Kind::integer
                       : opcode == Opcode::lreturn ? Kind::longNumber
                       : opcode == Opcode::areturn ? Kind::reference
                                                   : Kind::none;
    demand(given == kindOf(method_.signature.result), "it returns the wrong type");
    demand(!state.thisIsUnconstructed, "it returns before calling its superclass's constructor");
    if (given != Kind::none) {
        popDeclared(method_.signature.result);
    }
}

} // namespace palmkvm::vm
