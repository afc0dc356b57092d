#pragma once

// A class file, taken apart (chapter 4 of the JVM specification). Nothing here looks at other
// classes or at the meaning of the code. Names have slashes, and stay in the file's own UTF-8.

#include "device/bytes.hpp"

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace palmkvm::vm {

struct ClassFormatError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The flags of a class, field or method.
struct Access {
    // clang-format off
    enum Flag : std::uint16_t {
        isPublic = 0x1, isPrivate = 0x2, isProtected = 0x4, isStatic = 0x8, isFinal = 0x10,
        isSynchronized = 0x20, isNative = 0x100, isInterface = 0x200, isAbstract = 0x400
    };
    // clang-format on

    /// Any of them.
    bool has(int flags) const { return (bits & flags) != 0; }

    std::uint16_t bits = 0;
};

/// Each getter throws ClassFormatError for an entry that is absent or of another kind.
class ConstantPool {
public:
    // clang-format off
    enum class Tag : std::uint8_t {
        none = 0, utf8 = 1, integer = 3, floatNumber = 4, longNumber = 5, doubleNumber = 6,
        className = 7, string = 8, field = 9, method = 10, interfaceMethod = 11, nameAndType = 12,
        methodHandle = 15, methodType = 16, invokeDynamic = 18
    };
    // clang-format on
    struct Entry {
        Tag tag = Tag::none;
        std::int64_t number = 0;
        std::uint16_t first = 0, second = 0; ///< The entries that this one names.
        std::string text;
    };
    struct Member {
        std::string_view owner, name, descriptor;
    };

    Tag tag(std::size_t index) const;
    const std::string& utf8(std::size_t index) const;
    const std::string& className(std::size_t index) const;
    std::u16string string(std::size_t index) const;
    /// An int or a long.
    std::int64_t number(std::size_t index) const;
    /// A field, a method or an interface's method.
    Member member(std::size_t index) const;

    std::vector<Entry> entries;

private:
    const Entry& entry(std::size_t index, Tag wanted) const;
};

struct ClassFile {
    static constexpr int oldestVersion = 45, newestVersion = 52;
    static constexpr std::uint32_t magic = 0xCAFEBABE;

    struct Handler {
        std::uint16_t start, end, target;
        std::uint16_t catchType; ///< A constant, or 0 for anything.
    };
    struct Line {
        std::uint16_t start, number;
    };
    struct Variable {
        std::uint16_t start, length;
        std::uint16_t name, descriptor; ///< Constants.
        std::uint16_t slot;
    };
    struct Member {
        Access access;
        std::string name, descriptor;
    };
    struct Field : Member {
        std::uint16_t constantValue = 0; ///< A constant, or 0 for none.
    };
    struct Method : Member {
        /// The source line of the bytecode at `offset`, or 0 if the file does not say.
        int lineAt(std::size_t offset) const;

        std::uint16_t maxStack = 0, maxLocals = 0;
        Bytes code; ///< Empty for an abstract or native method.
        std::vector<Handler> handlers;
        std::vector<Line> lines; ///< In order of their starts.
        std::vector<Variable> variables;
        std::vector<std::string> thrown; ///< Its `throws` clause. It is written, but never read.
    };

    /// Whether it has `static void main(String[])`.
    bool hasMain() const;

    int version = 0;
    ConstantPool constants;
    Access access;
    std::string name;
    std::string superName; ///< Empty for java/lang/Object.
    std::vector<std::string> interfaces;
    std::vector<Field> fields;
    std::vector<Method> methods;
    std::string sourceFile; ///< "Pong.java", or empty.
};

/// Throws ClassFormatError, whose text is a clause such as "it is cut short".
ClassFile parseClassFile(std::span<const std::uint8_t> bytes);

constexpr std::size_t dimensionLimit = 255; ///< Of an array.

/// The parts of a method's descriptor: "(I[S)V" has the parameters "I" and "[S", and gives "V".
struct Signature {
    std::vector<std::string_view> parameters;
    std::string_view result;
};

/// Both throw ClassFormatError for a malformed descriptor.
Signature parseSignature(std::string_view descriptor);
void checkFieldDescriptor(std::string_view descriptor);
/// "int[]" for "[I", and "Pong" for "Lcom/example/Pong;". The descriptor must be sound.
std::string typeName(std::string_view descriptor);

} // namespace palmkvm::vm
