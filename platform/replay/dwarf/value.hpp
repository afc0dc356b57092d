#pragma once

#include "replay/dwarf/debug_info.hpp"
#include "replay/dwarf/location.hpp"

namespace palmkvm::dwarf {

/// A C++ object, as the game's author thinks of it: a pointer opens to what it points at, and the
/// API's and the standard library's containers open to their elements.
class Value {
public:
    Value(DebugInfo& info, std::string name, const Die& type, Location location);

    const std::string& name() const { return name_; }
    Variable describe() const;
    /// Its fields, inherited ones too, or its elements.
    std::vector<Value> parts(OnlyNamed only = {}) const;

private:
    struct Elements {
        Die type;
        Location first;
        std::size_t count = 0;
        std::size_t dimension = 0; ///< Of `type`, if that is the array of which these are rows.
    };

    /// What a pointer, a reference or an optional holds, as its true class. Empty for null.
    std::optional<Value> target() const;
    bool isPointer() const;
    std::optional<Elements> elements() const;
    std::optional<std::string> text() const;
    std::optional<std::int64_t> integer() const;
    std::string summary(bool withFields) const;
    std::string summaryOfNumber() const;
    void addFields(const Die& type, const Location& location, std::vector<Value>& fields) const;
    Value asItsTrueClass() const;

    DebugInfo* info_;
    std::string name_;
    Die declared_;
    Die type_; ///< Without typedefs and qualifiers.
    Location location_;
    std::size_t dimension_ = 0; ///< For a row of an array, how many indices have been given.
    std::size_t firstBit_ = 0, bits_ = 0; ///< For a bit field.
};

} // namespace palmkvm::dwarf
