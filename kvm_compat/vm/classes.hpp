#pragma once

// Classes, fields and methods as they are once loaded.

#include "vm/class_file.hpp"
#include "vm/instruction.hpp"

#include "device/scheduler.hpp"

#include <array>
#include <deque>
#include <map>

namespace palmkvm::vm {

struct Binding;
struct NativeFunction;
struct ValueType;

/// What the verifier and the interpreter tell apart, by a descriptor's first letter.
enum class Kind : std::uint8_t { none, integer, longNumber, reference, floatingPoint };

constexpr Kind kindOf(std::string_view descriptor) {
    switch (descriptor.front()) {
    case 'V':
        return Kind::none;
    case 'J':
        return Kind::longNumber;
    case 'L':
    case '[':
        return Kind::reference;
    case 'F':
    case 'D':
        return Kind::floatingPoint;
    default:
        return Kind::integer;
    }
}

constexpr int registersFor(std::string_view descriptor) {
    return descriptor == "V" ? 0 : descriptor == "J" || descriptor == "D" ? 2 : 1;
}

struct JavaMethod {
    /// The calling instruction writes two arguments whether or not there are so many.
    static constexpr int spareRegisters = 2;

    bool isStatic() const { return source->access.has(Access::isStatic); }
    /// A method's registers are its locals, then the object that it has locked, then its stack.
    Register lockRegister() const { return source->maxLocals; }
    /// "com.example.Pong.paint"
    std::string fullName() const;

    const Instruction* entry = nullptr; ///< Null until it is first called, and for C++.
    int registerCount = 0;
    int tableIndex = -1;    ///< Its place in JavaClass::virtuals, if it can be overridden.
    std::size_t number = 0; ///< Counts through all methods.
    const NativeFunction* native = nullptr;
    JavaClass* resultClass = nullptr; ///< For a native one, once it has been called.
    bool isConstructor = false;
    JavaClass* owner = nullptr;
    const ClassFile::Method* source = nullptr;
    Signature signature;
    int argumentRegisters = 0; ///< With `this`.
    std::unique_ptr<Code> code;
};

struct JavaField {
    bool isStatic() const { return source->access.has(Access::isStatic); }

    JavaClass* owner = nullptr;
    const ClassFile::Field* source = nullptr;
    int slot = 0;  ///< In an object.
    Slot shared{}; ///< The value of a static one.
    /// For one that is kept in C++.
    JavaMethod* getter = nullptr;
    JavaMethod* setter = nullptr;
};

struct JavaClass {
    enum class State : std::uint8_t { loaded, initialising, initialised, failed };
    using MemberName = std::pair<std::string_view, std::string_view>; ///< With its descriptor.
    struct CachedMethod {
        const JavaMethod* wanted = nullptr;
        JavaMethod* found = nullptr;
    };

    bool isInterface() const { return file.access.has(Access::isInterface); }
    bool isArray() const { return elementLetter != 0; }
    bool extends(const JavaClass& other) const {
        return other.depth <= depth && ancestors[other.depth] == &other;
    }
    /// Whether an object of this class is an instance of `other`.
    bool isA(const JavaClass& other) const {
        return extends(other) || isAByInterfaceOrArray(other);
    }
    /// Both look through what it inherits too, and give null for none.
    JavaMethod* findMethod(MemberName wanted) const;
    JavaField* findField(MemberName wanted) const;
    /// What a call of an interface's method runs on an object of this class. Null if it does not
    /// implement the interface.
    JavaMethod* implementationOf(const JavaMethod& wanted) {
        CachedMethod& cached = interfaceCache[wanted.number % interfaceCache.size()];
        if (cached.wanted != &wanted) [[unlikely]] {
            cached = {&wanted, findImplementation(wanted)};
        }
        return cached.found;
    }
    /// With dots.
    std::string javaName() const;

    std::vector<JavaMethod*> virtuals;
    std::uint16_t slotCount = 0;
    std::int32_t heapBytes = 0; ///< Of an instance, on the device.
    std::vector<std::uint16_t> referenceSlots;
    const ValueType* value = nullptr; ///< The C++ value that its instances hold, if any.

    std::size_t depth = 0;              ///< 0 for Object.
    std::vector<JavaClass*> ancestors;  ///< From Object down to itself.
    std::vector<JavaClass*> interfaces; ///< All of them, however inherited.
    JavaClass* super = nullptr;
    char elementLetter = 0;       ///< For an array: 'I', 'S' and so on, or 'L' for references,
    JavaClass* element = nullptr; ///< which are of this class.
    std::array<CachedMethod, 16> interfaceCache;

    ClassFile file;
    const Binding* binding = nullptr; ///< For a class of the library.
    std::uint32_t placeInArchive = 0; ///< For one of the program's.
    std::string sourceName;           ///< What a Site in it calls its file.
    std::deque<JavaField> fields;
    std::deque<JavaMethod> methods;
    std::map<MemberName, JavaField*> fieldsByName;
    std::map<MemberName, JavaMethod*> methodsByName;
    /// The getters and setters of fields that are kept in C++, which have no names.
    std::deque<std::pair<ClassFile::Method, JavaMethod>> accessors;

    State state = State::loaded;
    ThreadId initialiser{};
    WaitList awaitingInitialisation;
    JavaObject* classObject = nullptr;                ///< Its java.lang.Class, once asked for.
    std::map<const char*, JavaMethod*> calledFromCpp; ///< By the declarations that asked.

private:
    bool isAByInterfaceOrArray(const JavaClass& other) const;
    JavaMethod* findImplementation(const JavaMethod& wanted) const;
};

std::string withDots(std::string_view name);
std::string withSlashes(std::string_view name);
/// "com/example" for "com/example/Pong".
std::string_view packageOf(std::string_view name);

} // namespace palmkvm::vm
