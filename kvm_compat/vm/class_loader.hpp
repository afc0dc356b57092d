#pragma once

#include "vm/archive.hpp"
#include "vm/classes.hpp"

#include <unordered_map>

namespace palmkvm::vm {

/// Finds classes, in the library first and then in the archive, and lays them out. Loading runs no
/// Java code and takes no device time, so a program cannot tell when it happens.
class ClassLoader {
public:
    static constexpr std::size_t depthLimit = 64;    ///< Of inheritance.
    static constexpr std::size_t memberLimit = 4096; ///< Of an object's fields, or its methods.

    /// A class, or why there is none.
    struct Result {
        JavaClass* found = nullptr;
        Failure failure{};
    };

    explicit ClassLoader(const Archive& archive) : archive_(archive) {}

    /// By a name with slashes, or an array's descriptor.
    const Result& load(std::string_view name);
    /// By a reference type's descriptor.
    const Result& loadType(std::string_view descriptor);
    /// For one that must exist.
    JavaClass& libraryClass(std::string_view name);
    /// Null past 255 dimensions.
    JavaClass* arrayOf(const JavaClass& element);

    const std::vector<std::unique_ptr<JavaClass>>& classes() const { return classes_; }

private:
    std::unique_ptr<JavaClass> define(const std::string& name);
    void defineArray(JavaClass& type);
    JavaClass& require(std::string_view name);
    void inherit(JavaClass& type);
    void addFields(JavaClass& type);
    void addMethods(JavaClass& type);
    void describeMethod(JavaMethod& method, JavaClass& owner, const ClassFile::Method& source);

    const Archive& archive_;
    std::unordered_map<std::string, Result> results_;
    std::vector<std::unique_ptr<JavaClass>> classes_;
    std::size_t nesting_ = 0;
    std::size_t methodCount_ = 0;
};

/// The one sentence for float and double.
Failure floatingPointFailure();

} // namespace palmkvm::vm
