#pragma once

#include "device/bytes.hpp"
#include "device/introspector.hpp"
#include "replay/dwarf/die.hpp"

#include <map>
#include <memory>
#include <unordered_map>

namespace palmkvm::dwarf {

/// One of the game's own functions at an address. Inlining puts several at one.
struct Scope {
    StackLevel level;
    std::vector<Die> blocks; ///< The function, then the blocks within it that hold the address.
    Die subprogram;          ///< The function that owns the stack frame.
};

/// A module's debug information, indexed as it is needed. Addresses are offsets in the module.
class DebugInfo {
public:
    explicit DebugInfo(const Bytes& image);

    /// Innermost first, without the code of the API's headers or the standard library's.
    const std::vector<Scope>& scopesAt(std::uint64_t address);
    /// A function's record of the call that returns to an address. Null if it has none.
    Die callSiteReturningTo(const Die& function, std::uint64_t returnAddress);
    /// The game's variables outside any function, by the names of their files.
    const std::map<std::string, std::map<std::string, Die>>& statics();
    /// A class that one unit only declares may be defined in another.
    Die complete(const Die& type);
    /// By its name in full, as "game::Ship". Null if no unit defines it.
    Die classNamed(const std::string& name);

private:
    struct Unit {
        Die entry;
        bool indexed = false;
        std::vector<Die> functions; ///< Those with code.
    };

    void index(Unit& unit);
    void indexChildren(Unit& unit, const Die& parent);
    std::string qualifiedName(const Die& entry, bool withNamespaces) const;
    std::vector<Scope> findScopes(const Die& unit, const Die& function,
                                  std::uint64_t address) const;

    Bytes image_; ///< libelf wants it writable.
    std::unique_ptr<Elf, int (*)(Elf*)> elf_;
    std::unique_ptr<Dwarf, int (*)(Dwarf*)> dwarf_;
    std::vector<Unit> units_;
    std::unordered_map<const void*, Die> parents_;
    std::unordered_multimap<std::string, Die> classes_; ///< By their bare names.
    std::map<std::string, std::map<std::string, Die>> statics_;
    std::unordered_map<std::uint64_t, std::vector<Scope>> scopes_;
    std::unordered_map<std::uint64_t, Die> callSites_;
};

} // namespace palmkvm::dwarf
