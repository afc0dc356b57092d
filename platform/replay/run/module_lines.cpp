#include "replay/run/module_lines.hpp"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <execinfo.h>

#include <cstdlib>
#include <span>

namespace palmkvm {
namespace {

/// Not the code of the API's headers or the standard library's that the compiler has put there.
bool isGamesOwn(SourceLine line) {
    const std::string_view file = line.file != nullptr ? line.file : "";
    return !file.empty() && file.find("include/kvm/") == std::string_view::npos &&
           file.find("include/c++/") == std::string_view::npos;
}

/// The place from which an inlined function was called.
SourceLine callSiteOf(Dwarf_Die& unit, Dwarf_Die& inlined) {
    const auto number = [&](unsigned name) {
        Dwarf_Attribute attribute;
        Dwarf_Word value = 0;
        dwarf_formudata(dwarf_attr(&inlined, name, &attribute), &value);
        return value;
    };
    Dwarf_Files* files = nullptr;
    dwarf_getsrcfiles(&unit, &files, nullptr);
    return {dwarf_filesrc(files, number(DW_AT_call_file), nullptr, nullptr),
            static_cast<int>(number(DW_AT_call_line))};
}

/// Going inwards through the functions at an address, the last call that the game's source makes.
void findInlinedCall(Dwarf_Die& unit, Dwarf_Die parent, Dwarf_Addr address, SourceLine& found) {
    Dwarf_Die child;
    for (int end = dwarf_child(&parent, &child); end == 0; end = dwarf_siblingof(&child, &child)) {
        const bool holdsIt = dwarf_haspc(&child, address) == 1;
        if (holdsIt && dwarf_tag(&child) == DW_TAG_inlined_subroutine &&
            isGamesOwn(callSiteOf(unit, child))) {
            found = callSiteOf(unit, child);
        }
        if (holdsIt || dwarf_tag(&child) == DW_TAG_namespace) {
            findInlinedCall(unit, child, address, found);
        }
    }
}

} // namespace

ModuleLines::ModuleLines(const Bytes& image, std::uintptr_t base)
    : image_(image.begin(), image.end()), base_(base),
      elf_(elf_memory(image_.data(), image_.size()), elf_end),
      dwarf_(dwarf_begin_elf(elf_.get(), DWARF_C_READ, nullptr), dwarf_end) {}

SourceLine ModuleLines::caller() {
    std::array<void*, 32> stack{};
    const int depth = dwarf_ ? backtrace(stack.data(), stack.size()) : 0;
    for (void* returnAddress : std::span(stack).first(depth)) {
        const std::uintptr_t call = reinterpret_cast<std::uintptr_t>(returnAddress) - 1 - base_;
        const auto [entry, isNew] = known_.try_emplace(call);
        if (isNew) {
            entry->second = lineAt(call);
        }
        if (entry->second.file != nullptr) {
            return entry->second;
        }
    }
    return {};
}

SourceLine ModuleLines::lineAt(std::uintptr_t offset) const {
    Dwarf_Die unit;
    for (Dwarf_CU* each = nullptr;
         dwarf_get_units(dwarf_.get(), each, &each, nullptr, nullptr, &unit, nullptr) == 0;) {
        if (dwarf_haspc(&unit, offset) == 1) {
            Dwarf_Line* const row = dwarf_getsrc_die(&unit, offset);
            SourceLine line{dwarf_linesrc(row, nullptr, nullptr)};
            dwarf_lineno(row, &line.line);
            if (!isGamesOwn(line)) {
                line = {};
                findInlinedCall(unit, unit, offset, line);
            }
            return line;
        }
    }
    return {};
}

} // namespace palmkvm
