#pragma once

// java.util's containers. Each is a handle: `Vector()` is `new Vector()`, copies share one set of
// elements as Java's references do, and `nullptr` makes a null one. They hold Objects, so
// `(Ball) balls.elementAt(i)` is `cast<Ball>(balls.elementAt(i))`. Strings, Integers and Longs are
// matched by value, and all else by identity. Each element takes room in the device's heap.

#include <kvm/boxing.hpp>

namespace kvm {

class Enumeration;

class Vector {
public:
    Vector() : Vector(10) {}
    Vector(std::nullptr_t) {}
    /// With an increment of 0, a full Vector doubles.
    explicit Vector(int initialCapacity, int capacityIncrement = 0);

    int size(Site site = Site::here()) const;
    bool isEmpty(Site site = Site::here()) const { return size(site) == 0; }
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
    int indexOf(const AnyObject& element, int from = 0, Site site = Site::here()) const;
    int lastIndexOf(const AnyObject& element, Site site = Site::here()) const;
    int lastIndexOf(const AnyObject& element, int from, Site site = Site::here()) const;

    void addElement(const AnyObject& element, Site site = Site::here()) const;
    void insertElementAt(const AnyObject& element, int index, Site site = Site::here()) const;
    void setElementAt(const AnyObject& element, int index, Site site = Site::here()) const;
    bool removeElement(const AnyObject& element, Site site = Site::here()) const;
    void removeElementAt(int index, Site site = Site::here()) const;
    void removeAllElements(Site site = Site::here()) const { setSize(0, site); }

    /// For `Synchronized lock(vector.object())`, wait and notify.
    Ref<Object> object() const;
    explicit operator bool() const { return static_cast<bool>(shared_); }
    friend bool operator==(const Vector&, const Vector&) = default;

private:
    friend class Enumeration;
    friend class Stack;
    struct Shared;
    Shared& call(Site site) const;

    Ref<Shared> shared_;
};

class Stack : public Vector {
public:
    Stack() = default;
    Stack(std::nullptr_t) : Vector(nullptr) {}

    Ref<Object> push(const AnyObject& element, Site site = Site::here()) const;
    /// Both throw EmptyStackException.
    Ref<Object> pop(Site site = Site::here()) const;
    Ref<Object> peek(Site site = Site::here()) const;
    bool empty(Site site = Site::here()) const { return isEmpty(site); }
    /// 1 for the top element, and -1 if it is not there.
    int search(const AnyObject& element, Site site = Site::here()) const;
};

/// Null unless it came from a container.
class Enumeration {
public:
    Enumeration() = default;
    Enumeration(std::nullptr_t) {}

    bool hasMoreElements(Site site = Site::here()) const;
    Ref<Object> nextElement(Site site = Site::here()) const;

    explicit operator bool() const { return static_cast<bool>(shared_); }
    friend bool operator==(const Enumeration&, const Enumeration&) = default;

private:
    friend class Vector;
    struct Shared;
    Ref<Shared> shared_;
};

/// A null key or value throws NullPointerException.
class Hashtable {
public:
    Hashtable();
    Hashtable(std::nullptr_t) {}
    explicit Hashtable(int /*initialCapacity*/) : Hashtable() {}

    int size(Site site = Site::here()) const;
    bool isEmpty(Site site = Site::here()) const { return size(site) == 0; }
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

    explicit operator bool() const { return static_cast<bool>(shared_); }
    friend bool operator==(const Hashtable&, const Hashtable&) = default;

private:
    struct Shared;
    Shared& call(Site site) const;

    Ref<Shared> shared_;
};

} // namespace kvm
