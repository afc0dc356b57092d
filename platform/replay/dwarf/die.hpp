#pragma once

#include <dwarf.h>
#include <elfutils/libdw.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace palmkvm::dwarf {

/// An entry of a module's debug information: a function, a variable, a type. It may be null, and
/// then has nothing. Attributes are also found in the declaration that an entry completes.
class Die {
public:
    Die() = default;
    explicit Die(const Dwarf_Die& entry) : entry_(entry) {}

    explicit operator bool() const { return entry_.addr != nullptr; }
    const void* identity() const { return entry_.addr; }
    /// For libdw, whose functions take null.
    Dwarf_Die* raw() const { return *this ? &entry_ : nullptr; }

    int tag() const { return *this ? dwarf_tag(raw()) : 0; }
    std::string name() const;
    bool has(unsigned attribute) const { return dwarf_hasattr_integrate(raw(), attribute) != 0; }
    std::optional<std::uint64_t> number(unsigned attribute) const;
    Die follow(unsigned attribute) const;
    Die type() const { return follow(DW_AT_type); }
    /// For a type, the one under its typedefs and qualifiers.
    Die peeled() const;
    /// The entry that names it, in its class or namespace.
    Die declaration() const;
    std::vector<Die> children() const;
    bool holds(std::uint64_t address) const { return dwarf_haspc(raw(), address) == 1; }
    bool isClass() const {
        return tag() == DW_TAG_class_type || tag() == DW_TAG_structure_type ||
               tag() == DW_TAG_union_type;
    }
    /// The whole path of the source file that an attribute gives the number of.
    std::string file(unsigned attribute) const;
    /// Makes whole a path from its unit's line table.
    std::string pathOf(const char* file) const;

private:
    mutable Dwarf_Die entry_{}; ///< libdw caches in it.
};

} // namespace palmkvm::dwarf
