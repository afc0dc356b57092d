#include "port/library.hpp"

#include <algorithm>
#include <cctype>

namespace palmkvm::port {
namespace {

bool isLibraryClass(const Class& type, std::string_view names) {
    return type.isLibrary() && isAmong(type.name, names);
}

} // namespace

bool isAmong(std::string_view word, std::string_view words) {
    return words.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

bool hasBody(const Class& type) {
    return isLibraryClass(type, " Enumeration Hashtable Random Stack Vector ");
}

bool isValueClass(const Class& type) {
    return hasBody(type) ||
           isLibraryClass(type, " Bitmap Boolean Byte Character Class Database Graphics Integer"
                                " Long PrintStream Runtime Short String StringBuffer ");
}

bool canBeExtended(const Class& type) {
    return (hasBody(type) || !isValueClass(type)) &&
           !isLibraryClass(type, " Connector Math System ");
}

bool startsNonNull(const Type& type) {
    const Class* const declared = type.asClass();
    return declared != nullptr && isValueClass(*declared) &&
           !isLibraryClass(*declared, " Bitmap Class Database Enumeration Graphics String ");
}

bool needsCldcHeader(const Class& type) {
    return type.javaName.starts_with("java.io.") ? type.name != "PrintStream"
           : type.javaName.starts_with("javax.")
               ? true
               : isLibraryClass(type, " Boolean Byte Calendar Date Short TimeZone ");
}

bool isVirtualInLibrary(const Method& method) {
    const Class& owner = *method.owner;
    if (isLibraryClass(owner, " Thread ")) {
        return isAmong(method.name, " run toString ");
    }
    if (isLibraryClass(owner, " Throwable ")) {
        return method.name != "printStackTrace";
    }
    return !isLibraryClass(owner, " IntVector List ") &&
           !(owner.javaName.starts_with("com.sun.kjava.") && owner.isLibrary() &&
             isAmong(method.name, " buttonAt dispatch getNumLines getSelected getText getValue"
                                  " hasFocus hasSelection isEnabled isSelected register size"
                                  " unknownEvent unregister "));
}

bool overridesDispatch(const Method& method) {
    return std::any_of(method.overridden.begin(), method.overridden.end(), [](const Method* each) {
        return isLibraryMethod(*each, "Spotlet", "dispatch");
    });
}

bool takesAnyArray(const Method& method) {
    return isLibraryMethod(method, "Vector", "copyInto") ||
           isLibraryMethod(method, "System", "arraycopy");
}

std::string libraryName(const Method& method) {
    return method.name == "register" ? "registerSpotlet"
           : method.name == "delete" ? "deleteRange"
                                     : method.name;
}

std::string libraryName(const Variable& field) {
    if (field.owner->name == "Dialog" && isAmong(field.name, " x y width height ")) {
        return "dialog" + capitalised(field.name);
    }
    return field.name == "mark" ? "mark_" : field.name;
}

std::string capitalised(std::string name) {
    name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
    return name;
}

bool isLibraryMethod(const Method& method, std::string_view owner, std::string_view name) {
    return method.owner->isLibrary() && method.owner->name == owner && method.name == name;
}

} // namespace palmkvm::port
