#include <kvm/hooks.hpp>

#include <map>

namespace kvm::detail {
namespace {

using EmbeddedBytes = std::span<const std::uint8_t>;

std::map<std::string, EmbeddedBytes>& embeddedResources() {
    static std::map<std::string, EmbeddedBytes> resources;
    return resources;
}

std::optional<EmbeddedBytes> findEmbedded(const std::string& path) {
    const auto found = embeddedResources().find(path);
    return found == embeddedResources().end() ? std::nullopt : std::optional(found->second);
}

} // namespace

ProgramHooks& programHooks() {
    static ProgramHooks hooks{
        .makeByName = [](const String& name) { return Class::forName(name).newInstance(); },
        .findResource = findEmbedded};
    return hooks;
}

EmbeddedResource::EmbeddedResource(const char* path, const char* bytes, std::size_t size)
    : path_(path) {
    embeddedResources()[path] = {reinterpret_cast<const std::uint8_t*>(bytes), size};
}

EmbeddedResource::~EmbeddedResource() {
    embeddedResources().erase(path_);
}

} // namespace kvm::detail
