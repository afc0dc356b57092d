#include "vm/classes.hpp"

#include <algorithm>

namespace palmkvm::vm {
namespace {

template <class Member>
Member* declaredIn(const std::map<JavaClass::MemberName, Member*>& members,
                   JavaClass::MemberName wanted) {
    const auto found = members.find(wanted);
    return found == members.end() ? nullptr : found->second;
}

std::string replacing(std::string_view text, char from, char to) {
    std::string changed(text);
    std::replace(changed.begin(), changed.end(), from, to);
    return changed;
}

} // namespace

std::string JavaMethod::fullName() const {
    return owner->javaName() + '.' + source->name;
}

bool JavaClass::isAByInterfaceOrArray(const JavaClass& other) const {
    if (other.isInterface()) {
        return std::find(interfaces.begin(), interfaces.end(), &other) != interfaces.end();
    }
    return element != nullptr && other.element != nullptr && element->isA(*other.element);
}

JavaMethod* JavaClass::findMethod(MemberName wanted) const {
    for (const JavaClass* each = this; each != nullptr; each = each->super) {
        if (JavaMethod* found = declaredIn(each->methodsByName, wanted)) {
            return found;
        }
    }
    JavaMethod* best = nullptr; // the most specific, and one with code before one without
    for (const JavaClass* each : interfaces) {
        JavaMethod* found = declaredIn(each->methodsByName, wanted);
        if (found != nullptr && !found->isStatic() &&
            (best == nullptr || each->isA(*best->owner) ||
             (best->source->code.empty() && !best->owner->isA(*each)))) {
            best = found;
        }
    }
    return best;
}

JavaField* JavaClass::findField(MemberName wanted) const {
    if (JavaField* found = declaredIn(fieldsByName, wanted)) {
        return found;
    }
    for (const JavaClass* each : interfaces) {
        JavaField* found = declaredIn(each->fieldsByName, wanted);
        if (found != nullptr && !super->isA(*each)) {
            return found;
        }
    }
    return super != nullptr ? super->findField(wanted) : nullptr;
}

JavaMethod* JavaClass::findImplementation(const JavaMethod& wanted) const {
    if (!isA(*wanted.owner)) {
        return nullptr;
    }
    JavaMethod* found = findMethod({wanted.source->name, wanted.source->descriptor});
    return found != nullptr && !found->isStatic() ? found : nullptr;
}

std::string JavaClass::javaName() const {
    return withDots(file.name);
}

std::string withDots(std::string_view name) {
    return replacing(name, '/', '.');
}

std::string withSlashes(std::string_view name) {
    return replacing(name, '.', '/');
}

std::string_view packageOf(std::string_view name) {
    const std::size_t slash = name.rfind('/');
    return name.substr(0, slash == std::string_view::npos ? 0 : slash);
}

} // namespace palmkvm::vm
