#pragma once

// The objects behind the handles of collections.hpp, which describes their methods. A game names
// one, as `Vector::Body` and so on, only to derive from it. A call through a handle costs device
// time, and a call on the body does not.

#include <kvm/boxing.hpp>

namespace kvm {

class Enumeration;

namespace detail {

class EnumerationBody : public virtual Object {
public:
    static constexpr const char* className = "Enumeration";

    virtual bool hasMoreElements() = 0;
    virtual Ref<Object> nextElement() = 0;
};

class VectorBody : public virtual Object {
public:
    static constexpr const char* className = "Vector";

    explicit VectorBody(int initialCapacity = 10, int increment = 0);

    virtual int size() { return elementCount; }
    virtual bool isEmpty() { return elementCount == 0; }
    virtual void setSize(int size);
    virtual int capacity() { return elementData.length(); }
    virtual void ensureCapacity(int minimum) { makeRoom(minimum); }
    virtual void trimToSize();

    virtual Ref<Object> elementAt(int index) { return at(index); }
    virtual Ref<Object> firstElement();
    virtual Ref<Object> lastElement();
    virtual Enumeration elements();
    virtual void copyInto(Array<Ref<Object>> target);

    virtual bool contains(Ref<Object> element) { return indexOf(std::move(element), 0) >= 0; }
    virtual int indexOf(Ref<Object> element) { return indexOf(std::move(element), 0); }
    virtual int indexOf(Ref<Object> element, int from);
    virtual int lastIndexOf(Ref<Object> element);
    virtual int lastIndexOf(Ref<Object> element, int from);

    virtual void addElement(Ref<Object> element) { insert(std::move(element), elementCount); }
    virtual void insertElementAt(Ref<Object> element, int index);
    virtual void setElementAt(Ref<Object> element, int index) { at(index) = std::move(element); }
    virtual bool removeElement(Ref<Object> element);
    virtual void removeElementAt(int index);
    virtual void removeAllElements() { VectorBody::setSize(0); }

    String toString() override;
    void visitReferences(ReferenceVisitor& visit) override { visit(elementData); }

protected:
    Array<Ref<Object>> elementData;
    int elementCount = 0;
    int capacityIncrement = 0;

private:
    class Cursor;

    Ref<Object>* slots() const;
    Ref<Object>& at(int index) const;
    void setCapacity(int capacity);
    void makeRoom(int size);
    void insert(Ref<Object> element, int index);
    int find(const Ref<Object>& element, int from, int step) const;
};

class StackBody : public VectorBody {
public:
    virtual Ref<Object> push(Ref<Object> element);
    virtual Ref<Object> pop();
    virtual Ref<Object> peek();
    virtual bool empty() { return size() == 0; }
    virtual int search(Ref<Object> element);
};

class HashtableBody : public virtual Object {
public:
    static constexpr const char* className = "Hashtable";

    explicit HashtableBody(int initialCapacity = 11);
    ~HashtableBody() override;
    HashtableBody(const HashtableBody&) = delete;
    HashtableBody& operator=(const HashtableBody&) = delete;

    virtual int size();
    virtual bool isEmpty() { return HashtableBody::size() == 0; }
    virtual bool contains(Ref<Object> value);
    virtual bool containsKey(Ref<Object> key);
    virtual Ref<Object> get(Ref<Object> key);
    virtual Ref<Object> put(Ref<Object> key, Ref<Object> value);
    virtual Ref<Object> remove(Ref<Object> key);
    virtual void clear();
    virtual Enumeration keys();
    virtual Enumeration elements();

    String toString() override;
    void visitReferences(ReferenceVisitor& visit) override;

protected:
    /// Called when the table is three quarters full, to double its capacity.
    virtual void rehash();

private:
    struct Table;
    Table* table_; // not a unique_ptr, which would bring <memory> into every game
};

} // namespace detail
} // namespace kvm
