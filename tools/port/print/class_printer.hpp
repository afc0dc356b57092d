#pragma once

#include "port/print/code_printer.hpp"

namespace palmkvm::port {

/// What printing a class needs to know of the rest of the program.
struct Usage {
    explicit Usage(const Program& program);

    /// Members that another class uses, as an inner class may a private one.
    std::set<const Symbol*> usedOutside;
    /// The library's protected members that are used where C++ would not allow it.
    std::set<const Symbol*> opened;
    /// Interfaces that some class inherits by two paths.
    std::set<const Class*> sharedBases;
    /// Whether the program asks for classes by name, or for their names.
    bool namesClasses = false;
};

/// `class Ball : ... { ... };`
std::string classDefinition(Scope& scope, const Usage& usage);
/// Its methods and static fields. Empty if it has none.
std::string memberDefinitions(Scope& scope, const Usage& usage);

// What the two have in common.

std::string parameterList(Scope& scope, const Method& method);
/// False for a constructor that C++ would make by itself.
bool isPrinted(const Method& method);
/// A method's comments that go with its declaration, or else those that go with its code.
std::vector<std::string> commentsOf(const Method& method, bool forDeclaration);
/// The fields through which an object may be part of a ring.
std::vector<Variable*> referenceFields(const Class& type);

} // namespace palmkvm::port
