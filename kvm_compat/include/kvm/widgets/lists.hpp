#pragma once

// kjava's own containers. They grow by five, and check a read against capacity, not size.

#include <kvm/boxing.hpp>
#include <kvm/system.hpp>

namespace kvm {
namespace detail {

template <class T>
class GrowingArray : public virtual Object {
public:
    static constexpr int growth = 5;

    explicit GrowingArray(int initSize = growth) : elements_(initSize) {}

    int size() const { return size_; }
    int capacity() const { return elements_.length(); }
    /// Sets it exactly. A smaller one throws ArrayIndexOutOfBoundsException.
    void ensureCapacity(int newCapacity) {
        const Array<T> former = elements_;
        const Array<T> larger(newCapacity);
        System::arraycopy(former, 0, larger, 0, former.length());
        elements_ = larger;
    }

    void visitReferences(ReferenceVisitor& visit) override { visit(elements_); }

protected:
    void add(T element, Site site) {
        if (size_ == capacity()) {
            ensureCapacity(size_ + growth);
        }
        elements_[{size_++, site}] = std::move(element);
    }

    Array<T> elements_;
    int size_ = 0;
};

} // namespace detail

/// Not a widget. It holds Objects as a Vector does.
class List : public detail::GrowingArray<Ref<Object>> {
public:
    using GrowingArray::GrowingArray;

    Ref<Object> elementAt(int index, Site site = Site::here()) const;
    void append(const AnyObject& element, Site site = Site::here());
    /// False past `size`. At `size` it stores, and the size stays as it was.
    bool setElementAt(const AnyObject& element, int index, Site site = Site::here());
    void removeAllElements();
};

class IntVector : public detail::GrowingArray<int> {
public:
    using GrowingArray::GrowingArray;

    int valueAt(int index, Site site = Site::here()) const { return elements_[{index, site}]; }
    void append(int value, Site site = Site::here()) { add(value, site); }
    void removeAllElements() { size_ = 0; }
};

} // namespace kvm
