#include "vm/library/packages.hpp"

#include <kvm/collections.hpp>

namespace palmkvm::vm {

void bindCollections(Library& library) {
    using kvm::Enumeration, kvm::Hashtable;
    // clang-format off
    library.add<Enumeration>("interface java.util.Enumeration", {
        {"boolean hasMoreElements()", &Enumeration::hasMoreElements},
        {"Object nextElement()", &Enumeration::nextElement},
    });
    library.add<Hashtable>("class java.util.Hashtable", {
        {"Hashtable()", construct<Hashtable::Body>},
        {"Hashtable(int)", construct<Hashtable::Body, int>},
        {"void clear()", &Hashtable::clear},
        {"boolean contains(Object)", &Hashtable::contains},
        {"boolean containsKey(Object)", &Hashtable::containsKey},
        {"Enumeration elements()", &Hashtable::elements},
        {"Object get(Object)", &Hashtable::get},
        {"boolean isEmpty()", &Hashtable::isEmpty},
        {"Enumeration keys()", &Hashtable::keys},
        {"Object put(Object, Object)", &Hashtable::put},
        {"Object remove(Object)", &Hashtable::remove},
        {"int size()", &Hashtable::size},
        {"String toString()", &Hashtable::toString},
    });
    // clang-format on
}

} // namespace palmkvm::vm
