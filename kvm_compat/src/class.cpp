#include "runtime.hpp"

#include <kvm/class.hpp>

#include <boost/algorithm/string/replace.hpp>

namespace kvm {
namespace {

using detail::NamedClass;

std::vector<const NamedClass*>& namedClasses() {
    static std::vector<const NamedClass*> classes;
    return classes;
}

std::string dotted(const std::string& name) {
    return boost::replace_all_copy(name, "::", ".");
}

std::string_view simpleName(std::string_view name) {
    return name.substr(name.find_last_of(".$") + 1);
}

const NamedClass* lookUp(const std::string& name) {
    const NamedClass* found = nullptr;
    for (const NamedClass* each : namedClasses()) {
        if (each->name == name) {
            return each;
        }
        if (found == nullptr && simpleName(each->name) == simpleName(name)) {
            found = each;
        }
    }
    return found;
}

} // namespace

NamedClass::NamedClass(std::string_view cppName, Maker classMaker)
    : name(dotted(std::string(cppName))), maker(classMaker) {
    namedClasses().push_back(this);
}

NamedClass::~NamedClass() {
    std::erase(namedClasses(), this);
}

Class Class::forName(const String& name, Site site) {
    detail::chargeCall(site);
    const std::string wanted = dotted(name.utf8());
    if (const NamedClass* found = lookUp(wanted)) {
        return {name, found->maker};
    }
    // Programs tend to swallow this exception, and a forgotten line would then leave no trace.
    const std::string message =
        fmt::format("no class is named \"{}\": add KVM_CLASS({}); after its definition", wanted,
                    simpleName(wanted));
    if (palmkvm::Machine* const running = palmkvm::Machine::instance()) {
        running->log(palmkvm::LogLine::Kind::warning, message + '\n');
    }
    throw ClassNotFoundException(message);
}

Ref<Object> Class::newInstance(Site site) const {
    detail::chargeCall(site);
    return maker_();
}

String Class::getName(Site site) const {
    detail::chargeCall(site);
    return name_;
}

} // namespace kvm
