#include "vm/library/packages.hpp"

#include <kvm/io/text_streams.hpp>

#include <fmt/format.h>

namespace palmkvm::vm {
namespace {

void copyReferences(JavaArray& source, int from, JavaArray& target, int to, int count, Site at) {
    for (const auto& [array, first] : {std::pair(&source, from), std::pair(&target, to)}) {
        if (first < 0 || count < 0 || Long64{first} + count > static_cast<Long64>(array->length)) {
            throw kvm::ArrayIndexOutOfBoundsException(fmt::format(
                "{} elements from index {} in an array of length {}", count, first, array->length));
        }
    }
    const Slot* const first = source.elements<Slot>() + from;
    if (source.type->isA(*target.type)) {
        std::memmove(target.elements<Slot>() + to, first, count * sizeof(Slot));
    } else {
        for (int i = 0; i < count; ++i) {
            storeElement(target, to + i, first[i].object());
        }
    }
    kvm::detail::chargeArrayCopy(count, kvm::detail::bytesOnDevice<Ref<kvm::Object>>, at);
}

void arraycopy(JavaObject& source, int from, JavaObject& target, int to, int count, Site at) {
    const char letter = source.type->elementLetter;
    if (!source.type->isArray() || letter != target.type->elementLetter) {
        throw kvm::ArrayStoreException(fmt::format(
            "{} cannot be copied to {}", source.type->javaName(), target.type->javaName()));
    }
    if (letter == 'L') {
        return copyReferences(static_cast<JavaArray&>(source), from,
                              static_cast<JavaArray&>(target), to, count, at);
    }
    withElementType(letter, [&]<class Element>(Element) {
        kvm::System::arraycopy(valueOf<Array<Element>>(source), from,
                               valueOf<Array<Element>>(target), to, count, at);
    });
}

JavaObject* soleInstance(Call& call) {
    return call.soleInstance();
}

} // namespace

void bindSystem(Library& library) {
    using kvm::Runtime, kvm::System;
    // clang-format off
    library.add("final class java.lang.System", {
        {"private System()"},
        {"static final PrintStream out", [] { return System::out; }},
        {"static final PrintStream err", [] { return System::err; }},
        {"static void arraycopy(Object, int, Object, int, int)", arraycopy},
        {"static long currentTimeMillis()", System::currentTimeMillis},
        {"static void exit(int)", System::exit},
        {"static void gc()", System::gc},
        {"static String getProperty(String)", System::getProperty},
        {"static int identityHashCode(Object)", System::identityHashCode},
    });
    library.add("class java.lang.Runtime", {
        {"private Runtime()"},
        {"static Runtime getRuntime()", soleInstance},
        {"void exit(int)", [](JavaObject&, int status, Site at) { System::exit(status, at); }},
        {"long freeMemory()", [](JavaObject&, Site at) { return Runtime::freeMemory(at); }},
        {"void gc()", [](JavaObject&, Site at) { Runtime::gc(at); }},
        {"long totalMemory()", [](JavaObject&, Site at) { return Runtime::totalMemory(at); }},
    });
    // clang-format on
}

} // namespace palmkvm::vm
