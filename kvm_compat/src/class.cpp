#include "runtime.hpp"

#include <kvm/boxing.hpp>
#include <kvm/class.hpp>

#include <boost/core/demangle.hpp>

#include <algorithm>
#include <cxxabi.h>
#include <map>

namespace kvm {
namespace {

using detail::NamedClass;

std::vector<const NamedClass*>& namedClasses() {
    static std::vector<const NamedClass*> classes;
    return classes;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string dotted(std::string_view name) {
    return replaced(replaced(std::string(name), "(anonymous namespace)::", ""), "::", ".");
}

std::string_view simpleName(std::string_view name) {
    return name.substr(name.find_last_of(".$") + 1);
}

bool isLibraryName(std::string_view name) {
    return name.starts_with("java.") || name.starts_with("javax.") ||
           name.starts_with("com.sun.kjava.");
}

const NamedClass* lookUp(const std::string& name) {
    const NamedClass* found = nullptr;
    for (const NamedClass* each : namedClasses()) {
        if (each->name == name) {
            return each;
        }
        if (found == nullptr && !isLibraryName(each->name) &&
            simpleName(each->name) == simpleName(name)) {
            found = each;
        }
    }
    return found;
}

const NamedClass* lookUp(const std::type_info& type) {
    const auto found = std::find_if(namedClasses().begin(), namedClasses().end(),
                                    [&](const NamedClass* each) { return each->type == type; });
    return found == namedClasses().end() ? nullptr : *found;
}

/// What is between the angle brackets, if `name` is an instance of that template.
std::optional<std::string> argumentOf(const std::string& name, std::string_view opening) {
    if (!name.starts_with(opening)) {
        return std::nullopt;
    }
    return name.substr(opening.size(),
                       name.find_last_not_of(' ', name.size() - 2) + 1 - opening.size());
}

std::string javaNameOf(const std::string& cppName);

std::string descriptorOf(const std::string& cppName) {
    static const std::map<std::string, std::string> primitives{
        {"bool", "Z"},  {"signed char", "B"}, {"char16_t", "C"}, {"char", "C"},
        {"short", "S"}, {"int", "I"},         {"long", "J"},     {"long long", "J"}};
    if (const auto found = primitives.find(cppName); found != primitives.end()) {
        return found->second;
    }
    const std::string name = javaNameOf(argumentOf(cppName, "kvm::Ref<").value_or(cppName));
    return name.starts_with('[') ? name : 'L' + name + ';';
}

std::string javaNameOf(const std::string& cppName) {
    if (const auto element = argumentOf(cppName, "kvm::Array<")) {
        return '[' + descriptorOf(*element);
    }
    for (const NamedClass* each : namedClasses()) {
        if (boost::core::demangle(each->type.name()) == cppName) {
            return each->name;
        }
    }
    return dotted(cppName);
}

/// Walks the base classes that the C++ ABI records for `dynamic_cast`.
bool derivesFrom(const std::type_info& type, const std::type_info& base) {
    if (type == base) {
        return true;
    }
    if (const auto* single = dynamic_cast<const abi::__si_class_type_info*>(&type)) {
        return derivesFrom(*single->__base_type, base);
    }
    const auto* multiple = dynamic_cast<const abi::__vmi_class_type_info*>(&type);
    return multiple != nullptr &&
           std::any_of(multiple->__base_info, multiple->__base_info + multiple->__base_count,
                       [&](const auto& each) { return derivesFrom(*each.__base_type, base); });
}

bool isAssignable(const std::type_info& from, const std::type_info& to) {
    return to == typeid(Object) || derivesFrom(from, to);
}

} // namespace

std::string detail::javaName(const std::type_info& type) {
    const NamedClass* const named = lookUp(type);
    return named != nullptr ? named->name : javaNameOf(boost::core::demangle(type.name()));
}

NamedClass::NamedClass(std::string_view className, const std::type_info& classType,
                       Maker classMaker, bool interface, void (*initialiser)())
    : name(dotted(className)), type(classType), maker(classMaker), isInterface(interface),
      initialise(initialiser) {
    namedClasses().push_back(this);
}

NamedClass::~NamedClass() {
    std::erase(namedClasses(), this);
}

Class Object::getClass() const {
    return Class(detail::classOf(*this));
}

Class::Class(const std::type_info& type) : type_(&type), name_(detail::javaName(type)) {}

Class Class::forName(const String& name, Site site) {
    detail::chargeCall(site);
    const std::string wanted = dotted(name.utf8());
    if (const NamedClass* named = lookUp(wanted)) {
        if (named->initialise != nullptr) {
            named->initialise();
        }
        Class found(named->type);
        found.name_ = name;
        return found;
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

const std::type_info& Class::call(Site site) const {
    detail::chargeCall(site);
    if (type_ == nullptr) {
        detail::throwNull("Class");
    }
    return *type_;
}

Ref<Object> Class::newInstance(Site site) const {
    const NamedClass* const named = lookUp(call(site));
    if (named == nullptr || named->maker == nullptr) {
        detail::raise<InstantiationException>(
            "{} needs a KVM_CLASS line and a public constructor that takes nothing", name_.utf8());
    }
    return named->maker();
}

String Class::getName(Site site) const {
    call(site);
    return name_;
}

String Class::toString(Site site) const {
    return (isInterface(site) ? "interface " : "class ") + name_;
}

bool Class::isArray(Site site) const {
    return getName(site).chars().starts_with(u'[');
}

bool Class::isInterface(Site site) const {
    const NamedClass* const named = lookUp(call(site));
    return named != nullptr && named->isInterface;
}

bool Class::isInstance(const Ref<Object>& object, Site site) const {
    const std::type_info& type = call(site);
    return object && isAssignable(detail::classOf(*object), type);
}

bool Class::isAssignableFrom(const Class& other, Site site) const {
    const std::type_info& type = call(site);
    if (!other) {
        detail::throwNull("Class");
    }
    return isAssignable(*other.type_, type);
}

} // namespace kvm
