#pragma once

// java.util's containers. Each is a handle: `Vector()` is `new Vector()`, copies share one set of
// elements as Java's references do, and `nullptr` makes a null one. They hold Objects, so
// `(Ball) balls.elementAt(i)` is `cast<Ball>(balls.elementAt(i))`, and they match them by `equals`
// and `hashCode`. Each element takes room in the device's heap.
//
// `class Deck extends Vector` is `class Deck : public Vector::Body`, and a Ref to one converts to a
// Vector. Those classes are in collection_bodies.hpp.

#include <kvm/collection_bodies.hpp>

namespace kvm {

/// Null unless it came from a container.
class Enumeration : public detail::Handle<detail::EnumerationBody> {
public:
    Enumeration() = default;
    Enumeration(std::nullptr_t) {}
    template <detail::RefersTo<Body> T>
    Enumeration(const T& body) : Handle(body) {}

    bool hasMoreElements(Site site = Site::here()) const { return call(site)->hasMoreElements(); }
    Ref<Object> nextElement(Site site = Site::here()) const { return call(site)->nextElement(); }
};

class Vector : public detail::Handle<detail::VectorBody> {
public:
    Vector() : Vector(10) {}
    Vector(std::nullptr_t) {}
    /// With an increment of 0, a full Vector doubles.
    explicit Vector(int initialCapacity, int capacityIncrement = 0);
    template <detail::RefersTo<Body> T>
    Vector(const T& body) : Handle(body) {}

    int size(Site site = Site::here()) const;
    bool isEmpty(Site site = Site::here()) const;
    /// Drops the last elements, or adds nulls.
    void setSize(int size, Site site = Site::here()) const;
    int capacity(Site site = Site::here()) const;
    void ensureCapacity(int minimum, Site site = Site::here()) const;
    void trimToSize(Site site = Site::here()) const;

    Ref<Object> elementAt(int index, Site site = Site::here()) const;
    /// Both throw NoSuchElementException where there is none.
    Ref<Object> firstElement(Site site = Site::here()) const;
    Ref<Object> lastElement(Site site = Site::here()) const;
    Enumeration elements(Site site = Site::here()) const;
    void copyInto(const Array<Ref<Object>>& target, Site site = Site::here()) const;

    bool contains(const AnyObject& element, Site site = Site::here()) const;
    int indexOf(const AnyObject& element, Site site = Site::here()) const;
    int indexOf(const AnyObject& element, int from, Site site = Site::here()) const;
    int lastIndexOf(const AnyObject& element, Site site = Site::here()) const;
    int lastIndexOf(const AnyObject& element, int from, Site site = Site::here()) const;

    void addElement(const AnyObject& element, Site site = Site::here()) const;
    void insertElementAt(const AnyObject& element, int index, Site site = Site::here()) const;
    void setElementAt(const AnyObject& element, int index, Site site = Site::here()) const;
    bool removeElement(const AnyObject& element, Site site = Site::here()) const;
    void removeElementAt(int index, Site site = Site::here()) const;
    void removeAllElements(Site site = Site::here()) const;

    /// "[a, b]"
    String toString(Site site = Site::here()) const;
};

class Stack : public Vector {
public:
    using Body = detail::StackBody;

    Stack();
    Stack(std::nullptr_t) : Vector(nullptr) {}
    template <detail::RefersTo<Body> T>
    Stack(const T& body) : Vector(body) {}

    Ref<Object> push(const AnyObject& element, Site site = Site::here()) const;
    /// Both throw EmptyStackException.
    Ref<Object> pop(Site site = Site::here()) const;
    Ref<Object> peek(Site site = Site::here()) const;
    bool empty(Site site = Site::here()) const;
    /// 1 for the top element, and -1 if it is not there.
    int search(const AnyObject& element, Site site = Site::here()) const;

private:
    Ref<Body> callStack(Site site) const;
};

/// A null key or value throws NullPointerException.
class Hashtable : public detail::Handle<detail::HashtableBody> {
public:
    Hashtable();
    Hashtable(std::nullptr_t) {}
    explicit Hashtable(int initialCapacity);
    template <detail::RefersTo<Body> T>
    Hashtable(const T& body) : Handle(body) {}

    int size(Site site = Site::here()) const;
    bool isEmpty(Site site = Site::here()) const;
    bool contains(const AnyObject& value, Site site = Site::here()) const;
    bool containsKey(const AnyObject& key, Site site = Site::here()) const;
    /// These three give the value that the key had, or null.
    Ref<Object> get(const AnyObject& key, Site site = Site::here()) const;
    Ref<Object> put(const AnyObject& key, const AnyObject& value, Site site = Site::here()) const;
    Ref<Object> remove(const AnyObject& key, Site site = Site::here()) const;
    void clear(Site site = Site::here()) const;
    /// Both go through a copy, in the order in which the keys were added.
    Enumeration keys(Site site = Site::here()) const;
    Enumeration elements(Site site = Site::here()) const;

    /// "{a=1, b=2}"
    String toString(Site site = Site::here()) const;
};

} // namespace kvm
