#include "replay/dwarf/die.hpp"

#include <filesystem>

namespace palmkvm::dwarf {

std::string Die::name() const {
    const char* const name = *this ? dwarf_diename(raw()) : nullptr;
    return name != nullptr ? name : "";
}

std::optional<std::uint64_t> Die::number(unsigned attribute) const {
    Dwarf_Attribute found;
    Dwarf_Word value = 0;
    return dwarf_formudata(dwarf_attr_integrate(raw(), attribute, &found), &value) == 0
               ? std::optional(value)
               : std::nullopt;
}

Die Die::follow(unsigned attribute) const {
    Dwarf_Attribute found;
    Dwarf_Die other;
    return dwarf_formref_die(dwarf_attr_integrate(raw(), attribute, &found), &other) != nullptr
               ? Die(other)
               : Die();
}

Die Die::peeled() const {
    Dwarf_Die under;
    return dwarf_peel_type(raw(), &under) == 0 ? Die(under) : Die();
}

Die Die::declaration() const {
    for (const unsigned link : {DW_AT_abstract_origin, DW_AT_specification}) {
        if (dwarf_hasattr(raw(), link) != 0) {
            return follow(link).declaration();
        }
    }
    return *this;
}

std::vector<Die> Die::children() const {
    std::vector<Die> all;
    Dwarf_Die child;
    for (int end = dwarf_child(raw(), &child); end == 0; end = dwarf_siblingof(&child, &child)) {
        all.emplace_back(child);
    }
    return all;
}

std::string Die::file(unsigned attribute) const {
    const auto index = number(attribute);
    Dwarf_Die unit;
    Dwarf_Files* files = nullptr;
    if (!index ||
        dwarf_getsrcfiles(dwarf_diecu(raw(), &unit, nullptr, nullptr), &files, nullptr) != 0) {
        return {};
    }
    return pathOf(dwarf_filesrc(files, *index, nullptr, nullptr));
}

std::string Die::pathOf(const char* file) const {
    if (file == nullptr) {
        return {};
    }
    Dwarf_Die unit;
    Dwarf_Attribute found;
    const char* const folder = dwarf_formstring(
        dwarf_attr(dwarf_diecu(raw(), &unit, nullptr, nullptr), DW_AT_comp_dir, &found));
    return (std::filesystem::path(folder != nullptr ? folder : "") / file).lexically_normal();
}

} // namespace palmkvm::dwarf
