#pragma once

// What the library asks of the program that it serves. A game does not name these.

#include <kvm/string.hpp>

#include <functional>
#include <optional>
#include <span>

namespace kvm::detail {

struct ProgramHooks {
    /// For HelpDisplay. Throws ClassNotFoundException. A module's go by KVM_CLASS.
    std::function<Ref<Object>(const String& className)> makeByName;
    /// By its path from the root, with no leading slash. The bytes last as long as the program. A
    /// module's come from the RESOURCES of kvm_add_game.
    std::function<std::optional<std::span<const std::uint8_t>>(const std::string& path)>
        findResource;
};

ProgramHooks& programHooks();

} // namespace kvm::detail
