#include <kvm/class.hpp>
#include <kvm/hooks.hpp>

namespace kvm::detail {

ProgramHooks& programHooks() {
    static ProgramHooks hooks{
        .makeByName = [](const String& name) { return Class::forName(name).newInstance(); },
        .findResource = [](const std::string&) { return std::nullopt; }};
    return hooks;
}

} // namespace kvm::detail
