#include "vm/binding/class_writer.hpp"

#include "device/big_endian.hpp"

#include <utility>

namespace palmkvm::vm {
namespace {

class ClassWriter {
public:
    Bytes write(const ClassFile& file) {
        u2(file.access.bits);
        u2(className(file.name));
        u2(file.superName.empty() ? 0 : className(file.superName));
        classList(file.interfaces);
        u2(file.fields.size());
        for (const ClassFile::Field& field : file.fields) {
            member(field, field.access.bits);
            if (attribute(field.constantValue != 0, "ConstantValue", 2)) {
                u2(number(file.constants.entries[field.constantValue]));
            }
        }
        u2(file.methods.size());
        for (const ClassFile::Method& method : file.methods) {
            const bool hasCode = !method.access.has(Access::isAbstract);
            member(method, method.access.bits | (hasCode ? Access::isNative : 0));
            if (attribute(!method.thrown.empty(), "Exceptions", 2 + 2 * method.thrown.size())) {
                classList(method.thrown);
            }
        }
        u2(0);

        Bytes whole;
        appendBigEndian(whole, ClassFile::magic);
        appendBigEndian(whole, 3 << 16 | file.version);
        appendBigEndian(whole, constantCount_, 2);
        whole.insert(whole.end(), constants_.begin(), constants_.end());
        whole.insert(whole.end(), body_.begin(), body_.end());
        return whole;
    }

private:
    using Tag = ConstantPool::Tag;

    void u2(std::size_t value) { appendBigEndian(body_, value, 2); }

    std::size_t constant(Tag tag, std::uint64_t value, std::size_t size) {
        constants_.push_back(static_cast<std::uint8_t>(tag));
        appendBigEndian(constants_, value, size);
        return std::exchange(constantCount_, constantCount_ + (tag == Tag::longNumber ? 2 : 1));
    }
    std::size_t utf8(std::string_view text) {
        const std::size_t index = constant(Tag::utf8, text.size(), 2);
        constants_.insert(constants_.end(), text.begin(), text.end());
        return index;
    }
    std::size_t className(std::string_view name) { return constant(Tag::className, utf8(name), 2); }
    std::size_t number(const ConstantPool::Entry& entry) {
        return constant(entry.tag, entry.number, entry.tag == Tag::longNumber ? 8 : 4);
    }

    void classList(const std::vector<std::string>& names) {
        u2(names.size());
        for (const std::string& name : names) {
            u2(className(name));
        }
    }
    void member(const ClassFile::Member& described, int flags) {
        u2(flags);
        u2(utf8(described.name));
        u2(utf8(described.descriptor));
    }
    /// Begins a list of this one attribute, or of none.
    bool attribute(bool present, std::string_view name, std::size_t size) {
        u2(present ? 1 : 0);
        if (present) {
            u2(utf8(name));
            appendBigEndian(body_, size, 4);
        }
        return present;
    }

    Bytes constants_, body_;
    std::size_t constantCount_ = 1;
};

} // namespace

Bytes writeClassFile(const ClassFile& file) {
    return ClassWriter().write(file);
}

} // namespace palmkvm::vm
