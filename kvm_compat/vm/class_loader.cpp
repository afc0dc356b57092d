#include "vm/class_loader.hpp"

#include "vm/binding/library.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace palmkvm::vm {
namespace {

/// What KVM kept in front of an object's fields.
constexpr std::int32_t deviceObjectHeader = 12;
constexpr std::int32_t deviceWord = 4;

[[noreturn]] void refuseClass(const JavaClass& type, const char* errorClass, std::string_view why) {
    throw Failure{errorClass,
                  fmt::format("the class {} cannot be loaded: {}", type.javaName(), why)};
}

bool overrides(const JavaMethod& method, const JavaMethod& inherited) {
    return inherited.source->access.has(Access::isPublic | Access::isProtected) ||
           packageOf(inherited.owner->file.name) == packageOf(method.owner->file.name);
}

/// Gives it a place in its class's table of virtual methods, and any that it overrides.
void placeVirtual(JavaMethod& method) {
    JavaClass& type = *method.owner;
    for (const JavaClass* each = type.super; each != nullptr; each = each->super) {
        const auto found =
            each->methodsByName.find({method.source->name, method.source->descriptor});
        if (found == each->methodsByName.end() || found->second->tableIndex < 0 ||
            !overrides(method, *found->second)) {
            continue;
        }
        if (found->second->source->access.has(Access::isFinal)) {
            refuseClass(type, "VerifyError",
                        "it overrides the final method " + found->second->fullName());
        }
        method.tableIndex = found->second->tableIndex;
        type.virtuals[method.tableIndex] = &method;
    }
    if (method.tableIndex < 0) {
        method.tableIndex = static_cast<int>(type.virtuals.size());
        type.virtuals.push_back(&method);
    }
}

} // namespace

Failure floatingPointFailure() {
    return {"VerifyError", "this program uses floating point (float or double), which the Palm's "
                           "KVM did not have"};
}

const ClassLoader::Result& ClassLoader::load(std::string_view name) {
    const auto [place, isNew] = results_.try_emplace(std::string(name));
    const std::string& key = place->first;
    Result& result = place->second;
    if (isNew) {
        result.failure = {"ClassCircularityError", withDots(name) + " inherits from itself"};
        ++nesting_;
        try {
            result = {classes_.emplace_back(define(key)).get()};
        } catch (const Failure& failure) {
            result.failure = failure;
        } catch (const ClassFormatError& error) {
            result.failure = {"ClassFormatError", fmt::format("the class {} cannot be loaded: {}",
                                                              withDots(name), error.what())};
        }
        --nesting_;
    }
    return result;
}

const ClassLoader::Result& ClassLoader::loadType(std::string_view descriptor) {
    return load(descriptor.front() == 'L' ? descriptor.substr(1, descriptor.size() - 2)
                                          : descriptor);
}

JavaClass& ClassLoader::libraryClass(std::string_view name) {
    const Result& result = load(name);
    if (result.found == nullptr) {
        throw std::logic_error(result.failure.message);
    }
    return *result.found;
}

JavaClass* ClassLoader::arrayOf(const JavaClass& element) {
    return load(element.isArray() ? '[' + element.file.name : "[L" + element.file.name + ';').found;
}

JavaClass& ClassLoader::require(std::string_view name) {
    const Result& result = load(name);
    if (result.found == nullptr) {
        throw Failure(result.failure);
    }
    return *result.found;
}

std::unique_ptr<JavaClass> ClassLoader::define(const std::string& name) {
    auto made = std::make_unique<JavaClass>();
    JavaClass& type = *made;
    if (name.starts_with('[')) {
        type.file.name = name;
        defineArray(type);
    } else if ((type.binding = library().named(name)) != nullptr) {
        type.file = describeClass(*type.binding);
    } else if (const auto file = archive_.classes.find(name); file != archive_.classes.end()) {
        type.file = parseClassFile(file->second);
        type.placeInArchive =
            static_cast<std::uint32_t>(std::distance(archive_.classes.begin(), file));
        if (type.file.name != name || name.find(';') != std::string::npos) {
            throw ClassFormatError("its file holds " + withDots(type.file.name));
        }
    } else {
        throw Failure{"NoClassDefFoundError",
                      fmt::format("the class {} is neither in this program nor in the Palm's "
                                  "library (CLDC 1.0 and com.sun.kjava)",
                                  withDots(name))};
    }
    const std::string_view simpleName = std::string_view(name).substr(name.rfind('/') + 1);
    type.sourceName =
        type.file.sourceFile.empty() ? std::string(simpleName) + ".class" : type.file.sourceFile;
    inherit(type);
    addFields(type);
    addMethods(type);
    return made;
}

void ClassLoader::defineArray(JavaClass& type) {
    checkFieldDescriptor(type.file.name);
    const std::string_view element = std::string_view(type.file.name).substr(1);
    type.file.access = {Access::isPublic | Access::isFinal | Access::isAbstract};
    type.file.superName = "java/lang/Object";
    type.state = JavaClass::State::initialised;
    if (kindOf(element) == Kind::floatingPoint) {
        throw floatingPointFailure();
    }
    if (kindOf(element) != Kind::reference) {
        type.elementLetter = element.front();
        type.value = &arrayValueType(type.elementLetter);
        return;
    }
    const std::size_t nesting = std::exchange(nesting_, 0); // dimensions have their own limit
    const Result& loaded = loadType(element);
    nesting_ = nesting;
    if (loaded.found == nullptr) {
        throw Failure(loaded.failure);
    }
    type.elementLetter = 'L';
    type.element = loaded.found;
}

void ClassLoader::inherit(JavaClass& type) {
    type.heapBytes = deviceObjectHeader;
    if (type.file.name != "java/lang/Object") {
        const auto parent = [&](const std::string& name) -> JavaClass& {
            if (type.binding == nullptr && nesting_ > depthLimit) {
                refuseClass(type, "LinkageError", "it inherits too deeply");
            }
            if (name.starts_with('[')) {
                refuseClass(type, "ClassFormatError", "it inherits from an array");
            }
            return require(name);
        };
        JavaClass& super = parent(type.file.superName);
        if (super.isInterface() || super.file.access.has(Access::isFinal) ||
            (type.isInterface() && super.depth != 0) || super.depth >= depthLimit) {
            refuseClass(type, "IncompatibleClassChangeError",
                        "it cannot extend " + super.javaName());
        }
        type.super = &super;
        type.depth = super.depth + 1;
        type.ancestors = super.ancestors;
        type.virtuals = super.virtuals;
        type.slotCount = super.slotCount;
        type.heapBytes = super.heapBytes;
        type.referenceSlots = super.referenceSlots;
        type.value = type.value != nullptr ? type.value : super.value;
        const auto add = [&](JavaClass* added) {
            if (std::find(type.interfaces.begin(), type.interfaces.end(), added) ==
                type.interfaces.end()) {
                type.interfaces.push_back(added);
            }
        };
        for (const std::string& name : type.file.interfaces) {
            JavaClass& implemented = parent(name);
            if (!implemented.isInterface() || type.interfaces.size() > depthLimit * 4) {
                refuseClass(type, "IncompatibleClassChangeError",
                            "it cannot implement " + implemented.javaName());
            }
            add(&implemented);
            std::for_each(implemented.interfaces.begin(), implemented.interfaces.end(), add);
        }
        std::for_each(super.interfaces.begin(), super.interfaces.end(), add);
    }
    type.ancestors.push_back(&type);
    if (type.isArray() && type.element == nullptr) { // its kvm::Array reserves its own room
        type.slotCount = JavaArray::ownSlots;
        type.heapBytes = 0;
    }
    if (type.binding != nullptr && type.binding->value != nullptr) {
        type.value = type.binding->value;
        type.slotCount = std::max(type.slotCount, type.value->slotCount);
    }
    if (type.binding != nullptr && type.binding->cppType != nullptr && type.depth == 1) {
        type.heapBytes += 2 * deviceWord; // a fair guess at the fields that are kept in C++
    }
}

void ClassLoader::addFields(JavaClass& type) {
    for (const ClassFile::Field& source : type.file.fields) {
        JavaField& field = type.fields.emplace_back(JavaField{&type, &source});
        type.fieldsByName[{source.name, source.descriptor}] = &field;
        const Row* row = type.binding ? &type.binding->fieldRow(type.fields.size() - 1) : nullptr;
        if (row != nullptr && row->function.thunk != nullptr) {
            const auto accessor = [&](const NativeFunction& function, std::string descriptor) {
                auto& [described, method] = type.accessors.emplace_back();
                described = {{source.access, source.name, std::move(descriptor)}};
                describeMethod(method, type, described);
                bindNative(method, function);
                return &method;
            };
            field.getter = accessor(row->function, "()" + source.descriptor);
            if (row->setter.thunk != nullptr) {
                field.setter = accessor(row->setter, '(' + source.descriptor + ")V");
            }
        } else if (!field.isStatic()) {
            if (type.slotCount >= memberLimit || type.isInterface()) {
                refuseClass(type, "ClassFormatError", "it has too many fields");
            }
            field.slot = type.slotCount++;
            type.heapBytes += deviceWord * registersFor(source.descriptor);
            if (kindOf(source.descriptor) == Kind::reference) {
                type.referenceSlots.push_back(static_cast<std::uint16_t>(field.slot));
            }
        }
    }
}

void ClassLoader::addMethods(JavaClass& type) {
    for (const ClassFile::Method& source : type.file.methods) {
        JavaMethod& method = type.methods.emplace_back();
        describeMethod(method, type, source);
        type.methodsByName[{source.name, source.descriptor}] = &method;
        if (type.binding != nullptr) {
            bindNative(method, type.binding->methodRow(type.methods.size() - 1).function);
        }
        if (!source.access.has(Access::isStatic | Access::isPrivate) && !method.isConstructor &&
            !type.isInterface()) {
            placeVirtual(method);
        }
        if (type.virtuals.size() > memberLimit) {
            refuseClass(type, "ClassFormatError", "it has too many methods");
        }
    }
}

void ClassLoader::describeMethod(JavaMethod& method, JavaClass& owner,
                                 const ClassFile::Method& source) {
    method.owner = &owner;
    method.source = &source;
    method.isConstructor = source.name == "<init>";
    method.number = methodCount_++;
    method.signature = parseSignature(source.descriptor);
    method.argumentRegisters = method.isStatic() ? 0 : 1;
    for (const std::string_view parameter : method.signature.parameters) {
        method.argumentRegisters += registersFor(parameter);
    }
    method.registerCount = source.maxLocals + 1 + source.maxStack + JavaMethod::spareRegisters;
    if (method.isConstructor && (method.isStatic() || method.signature.result != "V")) {
        throw ClassFormatError("a constructor in it is static, or gives a result");
    }
}

} // namespace palmkvm::vm
