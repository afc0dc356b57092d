#pragma once

#include "port/tree.hpp"

#include <tuple>

namespace palmkvm::port {

/// The namespace of a class: its package, or `game` for none.
std::string namespaceOf(const Class& type);
/// Its files' path within the project, without the ending.
std::string stemOf(const Class& type);

/// Held in a Ref.
bool isRef(const Type& type);
bool isException(const Type& type);

/// Spells names as one file of a class sees them, and notes which classes the file names.
class Scope {
public:
    Scope(const Program& whole, const Class& type);

    /// A name from namespace kvm, which one of the program's may hide.
    std::string api(const std::string& name) const;
    std::string className(const Class& type);
    /// As a base class, which for Vector is Vector::Body.
    std::string baseName(const Class& type);
    std::string typeName(const Type& type);

    void mention(const Class& type);
    /// Notes that a declaration of it is not enough.
    void need(const Class& type);

    const Program& program;
    const Class& current;
    /// Of the method at hand. They hide members.
    std::set<std::string> locals;

    struct ByName {
        bool operator()(const Class* a, const Class* b) const {
            return std::tie(a->namespaces, a->cppName, a->javaName) <
                   std::tie(b->namespaces, b->cppName, b->javaName);
        }
    };
    std::set<const Class*, ByName> mentioned, needed;

private:
    std::set<std::string> members_;
};

} // namespace palmkvm::port
