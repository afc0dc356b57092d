// The containers' handles: each method pays for a call, and passes it on to the body.

#include <kvm/collections.hpp>

namespace kvm {

Vector::Vector(int initialCapacity, int capacityIncrement)
    : Handle(make<Body>(initialCapacity, capacityIncrement)) {}

int Vector::size(Site site) const {
    return call(site)->size();
}

bool Vector::isEmpty(Site site) const {
    return call(site)->isEmpty();
}

void Vector::setSize(int size, Site site) const {
    call(site)->setSize(size);
}

int Vector::capacity(Site site) const {
    return call(site)->capacity();
}

void Vector::ensureCapacity(int minimum, Site site) const {
    call(site)->ensureCapacity(minimum);
}

void Vector::trimToSize(Site site) const {
    call(site)->trimToSize();
}

Ref<Object> Vector::elementAt(int index, Site site) const {
    return call(site)->elementAt(index);
}

Ref<Object> Vector::firstElement(Site site) const {
    return call(site)->firstElement();
}

Ref<Object> Vector::lastElement(Site site) const {
    return call(site)->lastElement();
}

Enumeration Vector::elements(Site site) const {
    return call(site)->elements();
}

void Vector::copyInto(const Array<Ref<Object>>& target, Site site) const {
    call(site)->copyInto(target);
}

bool Vector::contains(const AnyObject& element, Site site) const {
    return call(site)->contains(element.get());
}

int Vector::indexOf(const AnyObject& element, Site site) const {
    return call(site)->indexOf(element.get());
}

int Vector::indexOf(const AnyObject& element, int from, Site site) const {
    return call(site)->indexOf(element.get(), from);
}

int Vector::lastIndexOf(const AnyObject& element, Site site) const {
    return call(site)->lastIndexOf(element.get());
}

int Vector::lastIndexOf(const AnyObject& element, int from, Site site) const {
    return call(site)->lastIndexOf(element.get(), from);
}

void Vector::addElement(const AnyObject& element, Site site) const {
    call(site)->addElement(element.get());
}

void Vector::insertElementAt(const AnyObject& element, int index, Site site) const {
    call(site)->insertElementAt(element.get(), index);
}

void Vector::setElementAt(const AnyObject& element, int index, Site site) const {
    call(site)->setElementAt(element.get(), index);
}

bool Vector::removeElement(const AnyObject& element, Site site) const {
    return call(site)->removeElement(element.get());
}

void Vector::removeElementAt(int index, Site site) const {
    call(site)->removeElementAt(index);
}

void Vector::removeAllElements(Site site) const {
    call(site)->removeAllElements();
}

String Vector::toString(Site site) const {
    return call(site)->toString();
}

Stack::Stack() : Vector(make<Body>()) {}

Ref<Stack::Body> Stack::callStack(Site site) const {
    return cast<Body>(call(site));
}

Ref<Object> Stack::push(const AnyObject& element, Site site) const {
    return callStack(site)->push(element.get());
}

Ref<Object> Stack::pop(Site site) const {
    return callStack(site)->pop();
}

Ref<Object> Stack::peek(Site site) const {
    return callStack(site)->peek();
}

bool Stack::empty(Site site) const {
    return callStack(site)->empty();
}

int Stack::search(const AnyObject& element, Site site) const {
    return callStack(site)->search(element.get());
}

Hashtable::Hashtable() : Handle(make<Body>()) {}

Hashtable::Hashtable(int initialCapacity) : Handle(make<Body>(initialCapacity)) {}

int Hashtable::size(Site site) const {
    return call(site)->size();
}

bool Hashtable::isEmpty(Site site) const {
    return call(site)->isEmpty();
}

bool Hashtable::contains(const AnyObject& value, Site site) const {
    return call(site)->contains(value.get());
}

bool Hashtable::containsKey(const AnyObject& key, Site site) const {
    return call(site)->containsKey(key.get());
}

Ref<Object> Hashtable::get(const AnyObject& key, Site site) const {
    return call(site)->get(key.get());
}

Ref<Object> Hashtable::put(const AnyObject& key, const AnyObject& value, Site site) const {
    return call(site)->put(key.get(), value.get());
}

Ref<Object> Hashtable::remove(const AnyObject& key, Site site) const {
    return call(site)->remove(key.get());
}

void Hashtable::clear(Site site) const {
    call(site)->clear();
}

Enumeration Hashtable::keys(Site site) const {
    return call(site)->keys();
}

Enumeration Hashtable::elements(Site site) const {
    return call(site)->elements();
}

String Hashtable::toString(Site site) const {
    return call(site)->toString();
}

} // namespace kvm
