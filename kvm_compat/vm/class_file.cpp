#include "vm/class_file.hpp"

#include "device/big_endian.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace palmkvm::vm {
namespace {

using Tag = ConstantPool::Tag;

/// A class file's UTF-8 has each half of a surrogate pair on its own, and two bytes for a NUL.
std::u16string decodeModifiedUtf8(std::string_view text) {
    std::u16string decoded;
    for (std::size_t i = 0; i < text.size();) {
        const auto lead = static_cast<std::uint8_t>(text[i++]);
        int following = lead < 0x80 ? 0 : lead < 0xE0 ? 1 : 2;
        int character = lead & (following == 0 ? 0x7F : following == 1 ? 0x1F : 0x0F);
        for (; following > 0; --following) {
            if (i == text.size() || (text[i] & 0xC0) != 0x80) {
                throw ClassFormatError("a string in it is not UTF-8");
            }
            character = character << 6 | (text[i++] & 0x3F);
        }
        decoded += static_cast<char16_t>(character);
    }
    return decoded;
}

/// Takes one type from the front of a descriptor.
std::string_view takeType(std::string_view& rest) {
    const std::size_t element = rest.find_first_not_of('[');
    std::size_t last = std::string_view::npos;
    if (element <= dimensionLimit) {
        if (rest[element] == 'L') {
            last = rest.find_first_of(";[", element);
            if (last == element + 1 || (last < rest.size() && rest[last] != ';')) {
                last = std::string_view::npos;
            }
        } else if (std::string_view("BCDFIJSZ").find(rest[element]) != std::string_view::npos) {
            last = element;
        }
    }
    if (last == std::string_view::npos) {
        throw ClassFormatError("a descriptor in it is malformed");
    }
    const std::string_view type = rest.substr(0, last + 1);
    rest.remove_prefix(type.size());
    return type;
}

class ClassFileParser {
public:
    explicit ClassFileParser(std::span<const std::uint8_t> bytes) : in_(bytes) {}

    ClassFile parse() && {
        if (in_.read<std::uint32_t>() != ClassFile::magic) {
            throw ClassFormatError("it is not a class file");
        }
        u2();
        file_.version = u2();
        if (file_.version < ClassFile::oldestVersion || file_.version > ClassFile::newestVersion) {
            throw ClassFormatError(fmt::format(
                "its version is {}, and only {} to {} can be run: compile it for Java 8 or older",
                file_.version, ClassFile::oldestVersion, ClassFile::newestVersion));
        }
        readConstants();
        file_.access = {u2()};
        file_.name = file_.constants.className(u2());
        if (const std::uint16_t super = u2(); super != 0) {
            file_.superName = file_.constants.className(super);
        }
        readList(file_.interfaces, [&] { return file_.constants.className(u2()); });
        readList(file_.fields, [&] { return readField(); });
        readList(file_.methods, [&] { return readMethod(); });
        readAttributes([&](std::string_view name) {
            if (name == "SourceFile") {
                file_.sourceFile = file_.constants.utf8(u2());
            }
        });
        return std::move(file_);
    }

private:
    std::uint16_t u2() { return in_.read<std::uint16_t>(); }

    template <class Item, class Read>
    void readList(std::vector<Item>& list, const Read& read) {
        for (int count = u2(); count > 0; --count) {
            list.push_back(read());
        }
    }

    /// `read` is given each one's name, and can read no further than its end.
    template <class Read>
    void readAttributes(const Read& read) {
        for (int count = u2(); count > 0; --count) {
            const std::string& name = file_.constants.utf8(u2());
            const BigEndianReader content(in_.take(in_.read<std::uint32_t>()));
            const BigEndianReader after = in_;
            in_ = content;
            read(name);
            in_ = after;
        }
    }

    void readConstants() {
        auto& entries = file_.constants.entries;
        entries.resize(1);
        for (const std::size_t count = u2(); entries.size() < count;) {
            const Tag tag = entries.emplace_back(readConstant()).tag;
            if (tag == Tag::longNumber || tag == Tag::doubleNumber) {
                entries.emplace_back();
            }
        }
    }

    ConstantPool::Entry readConstant() {
        const Tag tag{in_.read<std::uint8_t>()};
        switch (tag) {
        case Tag::utf8: {
            const auto text = in_.take(u2());
            return {.tag = tag, .text = {text.begin(), text.end()}};
        }
        case Tag::integer:
        case Tag::floatNumber:
            return {tag, static_cast<std::int32_t>(in_.read<std::uint32_t>())};
        case Tag::longNumber:
        case Tag::doubleNumber:
            return {tag, static_cast<std::int64_t>(in_.read<std::uint64_t>())};
        case Tag::className:
        case Tag::string:
        case Tag::methodType:
            return {.tag = tag, .first = u2()};
        case Tag::field:
        case Tag::method:
        case Tag::interfaceMethod:
        case Tag::nameAndType:
        case Tag::invokeDynamic:
            return {.tag = tag, .first = u2(), .second = u2()};
        case Tag::methodHandle:
            return {.tag = tag, .first = in_.read<std::uint8_t>(), .second = u2()};
        default:
            throw ClassFormatError("it has a constant of an unknown kind");
        }
    }

    void readMember(ClassFile::Member& member) {
        // Each member has its own copy of its names, which a hostile file could multiply.
        constexpr std::size_t longestNames = 2048;
        member = {{u2()}, file_.constants.utf8(u2()), file_.constants.utf8(u2())};
        if (member.name.size() + member.descriptor.size() > longestNames) {
            throw ClassFormatError("a member's name and type are too long");
        }
        if (!members_.emplace(member.name, member.descriptor).second) {
            throw ClassFormatError(fmt::format("it declares {} twice", member.name));
        }
    }

    ClassFile::Field readField() {
        ClassFile::Field field;
        readMember(field);
        checkFieldDescriptor(field.descriptor);
        readAttributes([&](std::string_view name) {
            if (name == "ConstantValue") {
                field.constantValue = u2();
            }
        });
        return field;
    }

    ClassFile::Method readMethod() {
        ClassFile::Method method;
        readMember(method);
        parseSignature(method.descriptor);
        readAttributes([&](std::string_view name) {
            if (name == "Code") {
                readCode(method);
            }
        });
        if (method.code.empty() != method.access.has(Access::isAbstract | Access::isNative)) {
            throw ClassFormatError(
                fmt::format("its method {} {}", method.name,
                            method.code.empty() ? "has no code" : "should have no code"));
        }
        return method;
    }

    void readCode(ClassFile::Method& method) {
        method.maxStack = u2();
        method.maxLocals = u2();
        const auto code = in_.take(in_.read<std::uint32_t>());
        if (code.size() > UINT16_MAX) {
            throw ClassFormatError(fmt::format("its method {} is too long", method.name));
        }
        method.code.assign(code.begin(), code.end());
        readList(method.handlers, [&] { return ClassFile::Handler{u2(), u2(), u2(), u2()}; });
        readAttributes([&](std::string_view name) {
            if (name == "LineNumberTable") {
                readList(method.lines, [&] { return ClassFile::Line{u2(), u2()}; });
            } else if (name == "LocalVariableTable") {
                readList(method.variables, [&] {
                    return ClassFile::Variable{u2(), u2(), u2(), u2(), u2()};
                });
            }
        });
        std::stable_sort(method.lines.begin(), method.lines.end(),
                         [](const auto& a, const auto& b) { return a.start < b.start; });
    }

    BigEndianReader in_;
    ClassFile file_;
    std::set<std::pair<std::string, std::string>> members_;
};

} // namespace

Tag ConstantPool::tag(std::size_t index) const {
    return index < entries.size() ? entries[index].tag : Tag::none;
}

const ConstantPool::Entry& ConstantPool::entry(std::size_t index, Tag wanted) const {
    if (tag(index) != wanted) {
        throw ClassFormatError(fmt::format("its constant {} is not of the kind needed", index));
    }
    return entries[index];
}

const std::string& ConstantPool::utf8(std::size_t index) const {
    return entry(index, Tag::utf8).text;
}

const std::string& ConstantPool::className(std::size_t index) const {
    return utf8(entry(index, Tag::className).first);
}

std::u16string ConstantPool::string(std::size_t index) const {
    return decodeModifiedUtf8(utf8(entry(index, Tag::string).first));
}

std::int64_t ConstantPool::number(std::size_t index) const {
    return entry(index, tag(index) == Tag::longNumber ? Tag::longNumber : Tag::integer).number;
}

ConstantPool::Member ConstantPool::member(std::size_t index) const {
    const Tag kind = tag(index);
    const Entry& found =
        entry(index, kind == Tag::field || kind == Tag::interfaceMethod ? kind : Tag::method);
    const Entry& names = entry(found.second, Tag::nameAndType);
    return {className(found.first), utf8(names.first), utf8(names.second)};
}

int ClassFile::Method::lineAt(std::size_t offset) const {
    const auto after = std::partition_point(lines.begin(), lines.end(),
                                            [&](const Line& line) { return line.start <= offset; });
    return after == lines.begin() ? 0 : std::prev(after)->number;
}

bool ClassFile::hasMain() const {
    return std::any_of(methods.begin(), methods.end(), [](const Method& method) {
        return method.access.has(Access::isStatic) && method.name == "main" &&
               method.descriptor == "([Ljava/lang/String;)V";
    });
}

ClassFile parseClassFile(std::span<const std::uint8_t> bytes) {
    try {
        return ClassFileParser(bytes).parse();
    } catch (const std::runtime_error& error) { // the reader's too
        throw ClassFormatError(error.what());
    }
}

Signature parseSignature(std::string_view descriptor) {
    if (!descriptor.starts_with('(')) {
        throw ClassFormatError("a method's descriptor in it is malformed");
    }
    Signature signature;
    descriptor.remove_prefix(1);
    while (!descriptor.starts_with(')')) {
        signature.parameters.push_back(takeType(descriptor));
    }
    signature.result = descriptor.substr(1);
    if (signature.result != "V") {
        checkFieldDescriptor(signature.result);
    }
    return signature;
}

std::string typeName(std::string_view descriptor) {
    if (descriptor.front() == '[') {
        return typeName(descriptor.substr(1)) + "[]";
    }
    if (descriptor.front() == 'L') {
        descriptor = descriptor.substr(1, descriptor.size() - 2);
        return std::string(descriptor.substr(descriptor.rfind('/') + 1));
    }
    constexpr std::array names{"byte", "char", "double", "float",
                               "int",  "long", "short",  "boolean"};
    return names[std::string_view("BCDFIJSZ").find(descriptor.front())];
}

void checkFieldDescriptor(std::string_view descriptor) {
    takeType(descriptor);
    if (!descriptor.empty()) {
        throw ClassFormatError("a descriptor in it is malformed");
    }
}

} // namespace palmkvm::vm
