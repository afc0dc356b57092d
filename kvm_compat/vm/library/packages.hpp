#pragma once

// The rows of the binding table, a file for each group of classes. binding/row.hpp says what a row
// is, binding/marshal.hpp which C++ types stand for Java's, and binding/peer.hpp how Java overrides
// C++.

#include "vm/binding/peer.hpp"

namespace palmkvm::vm {

using kvm::AnyObject, kvm::Array, kvm::byte, kvm::Ref, kvm::Site, kvm::String;
using Long64 = std::int64_t;

/// The very String object that a widget was given, if it is still there: programs compare a
/// Dialog's title with `==`.
JavaObject* originalOf(const String& text);

/// For a method that gives back such text.
template <class Widget>
JavaObject* originalText(Widget& widget) {
    return originalOf(widget.getText());
}

void bindObjectAndClass(Library& library);
void bindExceptions(Library& library);
void bindStrings(Library& library);
void bindSystem(Library& library);
void bindThreads(Library& library);
void bindNumbers(Library& library);
void bindVectors(Library& library);
void bindUtil(Library& library);
void bindStreams(Library& library);
void bindTextStreams(Library& library);
void bindConnections(Library& library);
void bindGraphics(Library& library);
void bindSpotlets(Library& library);
void bindControls(Library& library);
void bindTextWidgets(Library& library);
void bindStorage(Library& library);

inline void bindPackages(Library& library) {
    for (const auto bind :
         {bindObjectAndClass, bindExceptions, bindStrings, bindSystem, bindThreads, bindNumbers,
          bindVectors, bindUtil, bindStreams, bindTextStreams, bindConnections, bindGraphics,
          bindSpotlets, bindControls, bindTextWidgets, bindStorage}) {
        bind(library);
    }
}

} // namespace palmkvm::vm
