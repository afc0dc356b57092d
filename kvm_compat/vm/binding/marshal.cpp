#include "vm/binding/marshal.hpp"

#include "vm/binding/library.hpp"
#include "vm/throwing.hpp"

#include <fmt/format.h>

namespace palmkvm::vm {

void resolveResultClass(Program& program, JavaMethod& method) {
    const std::string_view result = method.signature.result;
    JavaClass* const declared =
        kindOf(result) == Kind::reference ? program.loader.loadType(result).found : method.owner;
    if (declared == nullptr) {
        raise(program.loader.loadType(result).failure);
    }
    method.resultClass = declared;
}

const ValueType& arrayValueType(char elementLetter) {
    return *withElementType(elementLetter,
                            []<class Element>(Element) { return &valueType<kvm::Array<Element>>; });
}

void throwWrongObject(const JavaObject* object) {
    if (object == nullptr) {
        throw kvm::NullPointerException("use of a null object");
    }
    throw kvm::ClassCastException(
        fmt::format("this {} cannot be used here", object->type->javaName()));
}

void throwConstructedTwice(const JavaObject& object) {
    throw kvm::Error(fmt::format("this {} cannot be constructed", object.type->javaName()));
}

JavaObject& holderFor(Call& call, const ValueType& value) {
    if (call.constructing != nullptr) {
        return *call.constructing;
    }
    JavaClass& type = *call.resultClass;
    if (type.value != &value) {
        throw std::logic_error("the binding table gives a wrong type for " + type.javaName());
    }
    JavaObject* const made = call.program.collector.newObjectQuickly(type);
    return made != nullptr ? *made : call.program.collector.newObject(type);
}

JavaObject* toJavaObject(Call& call, kvm::Object* object) {
    if (object == nullptr) {
        return nullptr;
    }
    Collector& collector = call.program.collector;
    if (call.constructing != nullptr) {
        if (call.constructing->peer != nullptr) {
            throwConstructedTwice(*call.constructing);
        }
        collector.setPeer(*call.constructing, object);
        return call.constructing;
    }
    const auto fits = [&](const JavaClass& type) {
        return type.extends(*call.resultClass) || call.resultClass->isInterface();
    };
    if (JavaObject* const known = collector.objectOf(*object)) {
        if (!fits(*known->type)) {
            throwWrongObject(known);
        }
        return known;
    }
    const Binding* const binding = library().boundTo(typeid(*object));
    JavaClass* const exact = binding ? &call.program.loader.libraryClass(binding->name) : nullptr;
    JavaObject& wrapper = collector.newObject(exact && fits(*exact) ? *exact : *call.resultClass);
    collector.setPeer(wrapper, object);
    return &wrapper;
}

kvm::Ref<kvm::Object> adapt(JavaObject& object, const std::type_info& wanted) {
    const Binding* const binding = library().boundTo(wanted);
    if (binding == nullptr || binding->newAdapter == nullptr) {
        throwWrongObject(&object);
    }
    return binding->newAdapter(object);
}

void storeElement(JavaArray& array, int index, JavaObject* element) {
    if (static_cast<std::uint32_t>(index) >= array.length) {
        throw kvm::ArrayIndexOutOfBoundsException(
            fmt::format("index {} in an array of length {}", index, array.length));
    }
    if (element != nullptr && !element->type->isA(*array.type->element)) {
        throw kvm::ArrayStoreException(fmt::format("{} is not a {}", element->type->javaName(),
                                                   array.type->element->javaName()));
    }
    array.elements<Slot>()[index] = Slot::of(element);
}

} // namespace palmkvm::vm
