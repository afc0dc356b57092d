#pragma once

// What a program's code does with constants, found without running it.
//
// A class file has no array constants: `{16, 2}` is code that makes an array and stores each number
// in it. So each method is read once from top to bottom, with a stack of CodeValues in place of
// numbers and objects. No branch is followed, and whatever is computed is unknown.

#include "vm/class_file.hpp"

#include <deque>
#include <map>
#include <optional>

namespace palmkvm::bitmap {

struct CodeValue {
    /// How far one CodeValue is followed to another. They may form a ring.
    static constexpr int depthLimit = 8;

    /// Those after `field` are objects that the code makes.
    enum class Kind { unknown, number, field, bytes, shorts, objects, bitmap };
    struct Store {
        const CodeValue* index;
        CodeValue* value;
    };

    Kind kind = Kind::unknown;
    /// The number itself, or an array's length.
    std::int32_t number = 0;
    /// A field's own, or that of the first variable that an array or a Bitmap is put in.
    std::string name;
    /// The class whose code made it, and the line there, or 0.
    std::string_view owner;
    int line = 0;
    /// An array's initialiser; for a field or an array of objects, all that is ever put in it.
    std::vector<Store> stores;
    /// Set once an array is in a variable, after which a store is no part of its initialiser.
    bool initialised = false;
    /// Those of a Bitmap's constructor.
    std::vector<const CodeValue*> arguments;
};

class ProgramValues {
public:
    /// The class's name must outlive this. Throws for damaged code.
    void read(const vm::ClassFile& file, std::string_view className);
    /// Once all are read: a field that a class only inherits stands for the one that is assigned.
    void linkInheritedFields();

    /// In the order of the code.
    const std::deque<CodeValue>& all() const { return values_; }

private:
    class MethodReader;

    /// Longer names are cut, so that a small file cannot fill the memory with copies of one.
    static constexpr std::size_t nameLimit = 200;

    /// Throws past a limit, which only a file that is no Palm program reaches.
    CodeValue* make(CodeValue value);
    CodeValue* field(const vm::ConstantPool::Member& member);

    std::deque<CodeValue> values_;
    /// By name and type, and then by class.
    std::map<std::string, std::map<std::string, CodeValue*>> fields_;
    std::map<std::int32_t, CodeValue*> numbers_;
    CodeValue unknown_;
};

/// A number, or a field that is only ever given one.
std::optional<std::int32_t> constantIn(const CodeValue& value);

} // namespace palmkvm::bitmap
