#pragma once

// What the library asks of the program that it serves. A game does not name these.

#include <kvm/class.hpp>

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

/// `getResourceAsStream`, for a class whose name has dots or slashes.
Ref<java_io::InputStream> openResource(const std::string& className, const String& name);

/// One of a module's RESOURCES, which is found for as long as this exists.
class EmbeddedResource {
public:
    EmbeddedResource(const char* path, const char* bytes, std::size_t size);
    ~EmbeddedResource();
    EmbeddedResource(const EmbeddedResource&) = delete;
    EmbeddedResource& operator=(const EmbeddedResource&) = delete;

private:
    const char* path_;
};

} // namespace kvm::detail
