#pragma once

#include "device/bytes.hpp"
#include "device/observer.hpp"

#include <map>
#include <memory>

struct Dwarf;
struct Elf;

namespace palmkvm {

/// Finds the line of a loaded module's own source from which the running code was called, by the
/// stack and the module's debug information.
class ModuleLines {
public:
    /// `image` is the module's file, and `base` the address that it was loaded at.
    ModuleLines(const Bytes& image, std::uintptr_t base);

    /// No place for a module that has been stripped.
    SourceLine caller();

private:
    SourceLine lineAt(std::uintptr_t offset) const;

    std::vector<char> image_; ///< libelf wants it writable.
    std::uintptr_t base_;
    std::unique_ptr<Elf, int (*)(Elf*)> elf_;
    std::unique_ptr<Dwarf, int (*)(Dwarf*)> dwarf_;
    std::map<std::uintptr_t, SourceLine> known_;
};

} // namespace palmkvm
