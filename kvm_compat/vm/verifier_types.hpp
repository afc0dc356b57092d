#pragma once

// What the verifier knows about a method's locals and stack at one place.

#include "vm/linker.hpp"

namespace palmkvm::vm {

/// Its text is a clause, such as "it takes an int from an empty stack".
struct VerifyError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Type {
    enum class Tag : std::uint8_t {
        unusable,
        integer,
        longNumber,
        longHalf, ///< The second place of a long.
        returnAddress,
        null, ///< Also any class that is missing, since there can be no object of it.
        object,
        unconstructed
    };
    /// The `origin` of a constructor's `this`.
    static constexpr int thisObject = -1;

    static Type of(JavaClass& type) { return {Tag::object, 0, &type}; }

    bool isReference() const { return tag >= Tag::null; }
    bool operator==(const Type&) const = default;

    Tag tag = Tag::unusable;
    int origin = 0; ///< The bytecode to return to, or the `new` that made an unconstructed object.
    JavaClass* type = nullptr;
};

struct TypeState {
    std::vector<Type> locals, stack;
    bool thisIsUnconstructed = false;
};

/// The most exact type that covers both.
Type mergeTypes(const Type& a, const Type& b, ClassLoader& loader);

/// Follows bytecodes, one at a time, and checks that each finds the types that it needs.
class TypeChecker {
public:
    TypeChecker(const JavaMethod& method, ClassLoader& loader) : method_(method), loader_(loader) {}

    /// Sets `state` to what it is on entry.
    void enterMethod();
    /// `index` is its place in the method. Throws VerifyError, or a Failure where an object would
    /// have to be of a class that is missing.
    void step(const LinkedBytecode& code, int index);

    TypeState state;

private:
    void push(const Type& type);
    void pushDeclared(std::string_view descriptor);
    Type declared(std::string_view descriptor);
    Type pop();
    void pop(Type::Tag tag);
    Type popConstructed();
    void popInstanceOf(const JavaClass& wanted);
    void popDeclared(std::string_view descriptor);
    Type popArray(std::string_view letters);
    void applyEffect(std::string_view effect);
    Type& local(int index);
    void load(int index, Type::Tag tag);
    void store(int index, const Type& type);
    void accessArray(Opcode opcode);
    void shuffle(Opcode opcode);
    void accessField(const LinkedBytecode& code);
    void invoke(const LinkedBytecode& code);
    void construct(const JavaClass& constructorsClass);
    void replaceEverywhere(Type from, const Type& to);
    void leaveMethod(Opcode opcode);

    const JavaMethod& method_;
    ClassLoader& loader_;
};

/// A dup copies the top `count` places of the stack to below the next `skipped`.
struct Duplication {
    std::size_t count, skipped;
};

/// A swap is taken as a dup_x1 and a pop.
constexpr Duplication duplicationOf(Opcode opcode) {
    const auto form = static_cast<std::size_t>(opcode == Opcode::swap ? Opcode::dup_x1 : opcode) -
                      static_cast<std::size_t>(Opcode::dup);
    return {form / 3 + 1, form % 3};
}

} // namespace palmkvm::vm
