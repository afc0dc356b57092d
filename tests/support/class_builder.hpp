#pragma once

// Class files that no compiler would write, for the tests of the verifier and for the fuzzer.

#include "device/big_endian.hpp"
#include "vm/bytecode.hpp"

#include <map>
#include <string>

namespace palmkvm::test {

/// A piece of a method's code: an opcode, a byte, or a constant's index, which takes two.
struct CodePiece {
    enum class Index : std::uint16_t {};

    CodePiece(vm::Opcode opcode) : bytes{static_cast<std::uint8_t>(opcode)} {}
    CodePiece(int byte) : bytes{static_cast<std::uint8_t>(byte)} {}
    CodePiece(Index index) { appendBigEndian(bytes, static_cast<int>(index), 2); }
    CodePiece(Bytes many) : bytes(std::move(many)) {}

    Bytes bytes;
};

class ClassBuilder {
public:
    using Index = CodePiece::Index;
    struct Method {
        std::vector<CodePiece> code;
        std::vector<vm::ClassFile::Handler> handlers;
        int maxLocals = 4;
        std::string name = "main", descriptor = "([Ljava/lang/String;)V";
        int access = vm::Access::isPublic | vm::Access::isStatic;
    };

    explicit ClassBuilder(const std::string& name = "Main",
                          const std::string& super = "java/lang/Object")
        : self_(type(name)), super_(type(super)) {}

    Index type(const std::string& name) { return constant(Tag::className, {text(name)}); }
    Index string(const std::string& value) { return constant(Tag::string, {text(value)}); }
    /// A field's or a method's.
    Index member(const std::string& owner, const std::string& name, const std::string& descriptor) {
        return constant(descriptor.front() == '(' ? Tag::method : Tag::field,
                        {type(owner), constant(Tag::nameAndType, {text(name), text(descriptor)})});
    }
    /// Prints the int on top of the stack.
    Bytes printInt() {
        using enum vm::Opcode;
        return joined({getstatic, member("java/lang/System", "out", "Ljava/io/PrintStream;"), swap,
                       invokevirtual, member("java/io/PrintStream", "println", "(I)V")});
    }

    void addField(const std::string& name, const std::string& descriptor, int access = 0) {
        fields_.emplace_back(joined({two(access), text(name), text(descriptor), two(0)}));
    }
    void add(const Method& method) {
        constexpr int maxStack = 8;
        const Bytes code = joined(method.code);
        std::vector<CodePiece> body{
            two(maxStack), two(method.maxLocals),      two(code.size() >> 16), two(code.size()),
            code,          two(method.handlers.size())};
        for (const auto& [start, end, target, catchType] : method.handlers) {
            body.insert(body.end(), {two(start), two(end), two(target), two(catchType)});
        }
        body.emplace_back(two(0));
        const Bytes attribute = joined(body);
        methods_.emplace_back(
            joined({two(method.access), text(method.name), text(method.descriptor), two(1),
                    text("Code"), two(attribute.size() >> 16), two(attribute.size()), attribute}));
    }

    Bytes bytes(int version = 45) const {
        return joined({0xCA, 0xFE, 0xBA, 0xBE, two(0), two(version), two(indexes_.size() + 1),
                       joined(constants_), two(vm::Access::isPublic), self_, super_, two(0),
                       two(fields_.size()), joined(fields_), two(methods_.size()), joined(methods_),
                       two(0)});
    }

    /// A number that takes two bytes, such as a branch's distance.
    static Index two(std::int64_t number) { return static_cast<Index>(number); }

    static Bytes joined(const std::vector<CodePiece>& pieces) {
        Bytes all;
        for (const CodePiece& piece : pieces) {
            all.insert(all.end(), piece.bytes.begin(), piece.bytes.end());
        }
        return all;
    }

private:
    using Tag = vm::ConstantPool::Tag;

    Index text(const std::string& value) {
        return constant(Tag::utf8, {two(value.size()), Bytes(value.begin(), value.end())});
    }
    Index constant(Tag tag, const std::vector<CodePiece>& content) {
        const Bytes whole = joined({static_cast<int>(tag), joined(content)});
        const auto [place, isNew] = indexes_.try_emplace(whole, two(indexes_.size() + 1));
        if (isNew) {
            constants_.emplace_back(whole);
        }
        return place->second;
    }

    std::map<Bytes, Index> indexes_;
    std::vector<CodePiece> constants_, fields_, methods_;
    Index self_, super_;
};

} // namespace palmkvm::test
