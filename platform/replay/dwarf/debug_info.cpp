#include "replay/dwarf/debug_info.hpp"

#include <algorithm>
#include <utility>

namespace palmkvm::dwarf {
namespace {

/// Not the code of the API's headers or the standard library's that the compiler has put there.
bool isGamesOwn(std::string_view file) {
    return !file.empty() && file.find("include/kvm/") == std::string_view::npos &&
           file.find("include/c++/") == std::string_view::npos;
}

Die callSiteIn(const Die& function, std::uint64_t returnAddress) {
    for (const Die& child : function.children()) {
        Dwarf_Attribute attribute;
        Dwarf_Addr address = 0;
        dwarf_formaddr(dwarf_attr(child.raw(), DW_AT_call_return_pc, &attribute), &address);
        if (const Die found = address == returnAddress ? child : callSiteIn(child, returnAddress)) {
            return found;
        }
    }
    return {};
}

} // namespace

DebugInfo::DebugInfo(const Bytes& image)
    : image_(image),
      elf_(elf_memory(reinterpret_cast<char*>(image_.data()), image_.size()), elf_end),
      dwarf_(dwarf_begin_elf(elf_.get(), DWARF_C_READ, nullptr), dwarf_end) {
    Dwarf_Die entry;
    for (Dwarf_CU* unit = nullptr;
         dwarf_get_units(dwarf_.get(), unit, &unit, nullptr, nullptr, &entry, nullptr) == 0;) {
        units_.push_back({.entry = Die(entry)});
    }
}

void DebugInfo::index(Unit& unit) {
    if (!std::exchange(unit.indexed, true)) {
        indexChildren(unit, unit.entry);
    }
}

void DebugInfo::indexChildren(Unit& unit, const Die& parent) {
    for (const Die& child : parent.children()) {
        const int tag = child.tag();
        const auto has = [&](unsigned attribute) {
            return dwarf_hasattr(child.raw(), attribute) != 0;
        };
        if (tag == DW_TAG_subprogram && (has(DW_AT_low_pc) || has(DW_AT_ranges))) {
            unit.functions.push_back(child);
        } else if (child.isClass() && !has(DW_AT_declaration)) {
            classes_.emplace(child.name(), child);
        } else if (tag == DW_TAG_variable && has(DW_AT_location) &&
                   parent.tag() != DW_TAG_subprogram && parent.tag() != DW_TAG_lexical_block) {
            const std::string file = child.file(DW_AT_decl_file);
            if (isGamesOwn(file) && !child.name().empty()) {
                statics_[file.substr(file.rfind('/') + 1)].emplace(qualifiedName(child, false),
                                                                   child);
            }
        }
        // The standard library is most of a unit, and only its functions can hold the game's code.
        if (parent.tag() == DW_TAG_namespace && parent.name() == "std" && tag != DW_TAG_namespace) {
            continue;
        }
        if (tag == DW_TAG_namespace || tag == DW_TAG_subprogram || tag == DW_TAG_lexical_block ||
            child.isClass()) {
            parents_.emplace(child.identity(), parent);
            if (tag != DW_TAG_subprogram || !has(DW_AT_declaration)) {
                indexChildren(unit, child);
            }
        } else if (parent.isClass() && has(DW_AT_declaration)) {
            parents_.emplace(child.identity(), parent);
        }
    }
}

std::string DebugInfo::qualifiedName(const Die& entry, bool withNamespaces) const {
    std::string name = entry.name();
    for (auto parent = parents_.find(entry.declaration().identity()); parent != parents_.end();
         parent = parents_.find(parent->second.identity())) {
        const Die& owner = parent->second;
        if (!owner.isClass() && !(withNamespaces && owner.tag() == DW_TAG_namespace)) {
            break;
        }
        if (owner.isClass() && owner.name().empty() && name.starts_with("operator()")) {
            return "lambda";
        }
        name.insert(0, (owner.name().empty() ? "(anonymous namespace)" : owner.name()) + "::");
    }
    return name;
}

const std::vector<Scope>& DebugInfo::scopesAt(std::uint64_t address) {
    const auto [known, isNew] = scopes_.try_emplace(address);
    const auto holdsIt = [&](const Die& entry) { return entry.holds(address); };
    for (Unit& unit : units_) {
        if (!isNew || !holdsIt(unit.entry)) {
            continue;
        }
        index(unit);
        const auto function = std::find_if(unit.functions.begin(), unit.functions.end(), holdsIt);
        known->second =
            findScopes(unit.entry, function != unit.functions.end() ? *function : Die(), address);
        break;
    }
    return known->second;
}

std::vector<Scope> DebugInfo::findScopes(const Die& unit, const Die& function,
                                         std::uint64_t address) const {
    std::vector<Scope> scopes{{{qualifiedName(function, false), "", 0}, {function}, function}};
    for (Die block = function; block;) {
        const std::vector<Die> children = block.children();
        const auto inner = std::find_if(children.begin(), children.end(), [&](const Die& child) {
            return (child.tag() == DW_TAG_inlined_subroutine ||
                    child.tag() == DW_TAG_lexical_block) &&
                   child.holds(address);
        });
        block = inner != children.end() ? *inner : Die();
        if (block.tag() == DW_TAG_inlined_subroutine) {
            scopes.back().level.file = block.file(DW_AT_call_file);
            scopes.back().level.line = static_cast<int>(block.number(DW_AT_call_line).value_or(0));
            scopes.push_back({{qualifiedName(block, false), "", 0}, {block}, function});
        } else if (block) {
            scopes.back().blocks.push_back(block);
        }
    }
    Dwarf_Line* const row = dwarf_getsrc_die(unit.raw(), address);
    scopes.back().level.file = unit.pathOf(dwarf_linesrc(row, nullptr, nullptr));
    dwarf_lineno(row, &scopes.back().level.line);

    std::erase_if(scopes, [](const Scope& scope) { return !isGamesOwn(scope.level.file); });
    std::reverse(scopes.begin(), scopes.end());
    return scopes;
}

Die DebugInfo::callSiteReturningTo(const Die& function, std::uint64_t returnAddress) {
    const auto [known, isNew] = callSites_.try_emplace(returnAddress);
    return known->second = isNew ? callSiteIn(function, returnAddress) : known->second;
}

const std::map<std::string, std::map<std::string, Die>>& DebugInfo::statics() {
    for (Unit& unit : units_) {
        index(unit);
    }
    return statics_;
}

Die DebugInfo::complete(const Die& type) {
    if (!type.isClass() || dwarf_hasattr(type.raw(), DW_AT_declaration) == 0) {
        return type;
    }
    Dwarf_Die own;
    dwarf_diecu(type.raw(), &own, nullptr, nullptr);
    for (Unit& unit : units_) {
        if (unit.entry.identity() == own.addr) {
            index(unit); // for the name of its namespace
        }
    }
    const Die definition = classNamed(qualifiedName(type, true));
    return definition ? definition : type;
}

Die DebugInfo::classNamed(const std::string& name) {
    const std::string bare = name.substr(name.rfind(':', name.find('<')) + 1);
    for (auto next = units_.begin();; index(*next++)) {
        for (auto [each, end] = classes_.equal_range(bare); each != end; ++each) {
            if (qualifiedName(each->second, true) == name) {
                return each->second;
            }
        }
        if (next == units_.end()) {
            return {};
        }
    }
}

} // namespace palmkvm::dwarf
