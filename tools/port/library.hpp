#pragma once

// What the translator must know of the C++ API beyond its Java names.

#include "port/tree.hpp"

namespace palmkvm::port {

/// A library class that is held by value and used with a dot, as String and Vector are.
bool isValueClass(const Class& type);
/// One of those whose objects are of its `Body` class, which a program may extend.
bool hasBody(const Class& type);
bool canBeExtended(const Class& type);
/// A variable of it is not null unless it is told to be.
bool startsNonNull(const Type& type);
/// Whether it needs <kvm/cldc.hpp>, and not just <kvm/kvm.hpp>.
bool needsCldcHeader(const Class& type);

/// True of a program's own methods too.
bool isVirtualInLibrary(const Method& method);
/// Spotlet's `dispatch` is virtual only for a class that also derives from OverridesDispatch.
bool overridesDispatch(const Method& method);
/// Its C++ form takes arrays of any type as they are.
bool takesAnyArray(const Method& method);
std::string libraryName(const Method& method);
std::string libraryName(const Variable& field);

/// `method` is the library's, and is `name` of the class `owner`.
bool isLibraryMethod(const Method& method, std::string_view owner, std::string_view name);

/// Whether `word` is among `words`, each of which has a space on either side.
bool isAmong(std::string_view word, std::string_view words);
std::string capitalised(std::string name);

} // namespace palmkvm::port
