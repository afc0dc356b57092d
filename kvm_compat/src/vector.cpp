// An element's `equals` and its destructor are the game's own code, which may use this Vector or
// let other threads run. So no pointer to a slot is kept across either, and whatever is removed is
// let go of only when all is in order again.

#include "runtime.hpp"

#include <kvm/collections.hpp>
#include <kvm/system.hpp>

#include <algorithm>

// NOLINTBEGIN(performance-unnecessary-value-param): as a port's subclass will declare them
namespace kvm::detail {
namespace {

[[noreturn]] void refuseIndex(int index, int size) {
    raise<ArrayIndexOutOfBoundsException>("index {} in a Vector of size {}", index, size);
}

template <class Thrown>
void requireElements(int size) {
    if (size == 0) {
        raise<Thrown>("there are no elements");
    }
}

} // namespace

class VectorBody::Cursor final : public EnumerationBody {
public:
    explicit Cursor(VectorBody* vector) : vector_(vector) {}

    bool hasMoreElements() override { return next_ < vector_->elementCount; }
    Ref<Object> nextElement() override {
        if (!hasMoreElements()) {
            raise<NoSuchElementException>("the Enumeration has ended");
        }
        return vector_->at(next_++);
    }
    void visitReferences(ReferenceVisitor& visit) override { visit(vector_); }

private:
    Ref<VectorBody> vector_;
    int next_ = 0;
};

VectorBody::VectorBody(int initialCapacity, int increment) : capacityIncrement(increment) {
    if (initialCapacity < 0) {
        raise<IllegalArgumentException>("a Vector of capacity {}", initialCapacity);
    }
    elementData = Array<Ref<Object>>(initialCapacity);
}

/// A subclass can put anything into the fields, so they are checked at each use.
Ref<Object>* VectorBody::slots() const {
    if (elementCount < 0 || elementCount > elementData.length()) {
        refuseIndex(elementCount, elementData.length());
    }
    return ArrayAccess::elements(elementData);
}

Ref<Object>& VectorBody::at(int index) const {
    if (index < 0 || index >= elementCount) {
        refuseIndex(index, elementCount);
    }
    return slots()[index];
}

void VectorBody::setCapacity(int capacity) {
    Array<Ref<Object>> copy(capacity); // a subclass may have kept the old one
    std::copy_n(slots(), std::min(elementCount, capacity), ArrayAccess::elements(copy));
    elementData = std::move(copy);
}

void VectorBody::makeRoom(int size) {
    while (size > elementData.length()) { // again, if a destructor has run meanwhile
        const int capacity = elementData.length();
        const std::int64_t grown =
            std::int64_t{capacity} + (capacityIncrement > 0 ? capacityIncrement : capacity);
        setCapacity(static_cast<int>(std::clamp<std::int64_t>(grown, size, INT32_MAX)));
    }
}

void VectorBody::insert(Ref<Object> element, int index) {
    slots();
    while (index <= elementCount && elementCount >= elementData.length()) {
        makeRoom(elementCount + 1);
    }
    if (index < 0 || index > elementCount) {
        refuseIndex(index, elementCount);
    }
    Ref<Object>* const first = slots();
    const Ref<Object> stale = std::move(first[elementCount]);
    std::move_backward(first + index, first + elementCount, first + elementCount + 1);
    first[index] = std::move(element);
    ++elementCount;
}

/// `step` is 1 or -1.
int VectorBody::find(const Ref<Object>& element, int from, int step) const {
    for (int index = from; step > 0 ? index < elementCount : index >= 0; index += step) {
        if (element ? element->equals(at(index)) : !at(index)) {
            return index;
        }
    }
    return -1;
}

void VectorBody::setSize(int size) {
    if (size < 0) {
        refuseIndex(size, elementCount);
    }
    makeRoom(size);
    const std::vector<Ref<Object>> dropped(
        std::move_iterator(slots() + std::min(size, elementCount)),
        std::move_iterator(slots() + elementCount));
    elementCount = size;
}

void VectorBody::trimToSize() {
    if (elementCount != elementData.length()) {
        setCapacity(elementCount);
    }
}

Ref<Object> VectorBody::firstElement() {
    requireElements<NoSuchElementException>(elementCount);
    return at(0);
}

Ref<Object> VectorBody::lastElement() {
    requireElements<NoSuchElementException>(elementCount);
    return slots()[elementCount - 1];
}

Enumeration VectorBody::elements() {
    return make<Cursor>(this);
}

void VectorBody::copyInto(Array<Ref<Object>> target) {
    System::arraycopy(Array<Ref<Object>>(elementData), 0, target, 0, elementCount);
}

int VectorBody::indexOf(Ref<Object> element, int from) {
    return find(element, from, 1);
}

int VectorBody::lastIndexOf(Ref<Object> element) {
    slots();
    return lastIndexOf(std::move(element), elementCount - 1);
}

int VectorBody::lastIndexOf(Ref<Object> element, int from) {
    return find(element, from, -1);
}

void VectorBody::insertElementAt(Ref<Object> element, int index) {
    insert(std::move(element), index);
}

bool VectorBody::removeElement(Ref<Object> element) {
    const int index = indexOf(std::move(element));
    if (index >= 0) {
        removeElementAt(index);
    }
    return index >= 0;
}

void VectorBody::removeElementAt(int index) {
    const Ref<Object> taken = std::move(at(index));
    Ref<Object>* const first = slots();
    std::move(first + index + 1, first + elementCount, first + index);
    --elementCount;
}

String VectorBody::toString() {
    String text = "[";
    for (int index = 0; index < elementCount; ++index) {
        text += index > 0 ? ", " : "";
        text += Ref<Object>(at(index));
    }
    return text + ']';
}

Ref<Object> StackBody::push(Ref<Object> element) {
    addElement(element);
    return element;
}

Ref<Object> StackBody::pop() {
    Ref<Object> top = peek();
    removeElementAt(std::max(size(), 0) - 1);
    return top;
}

Ref<Object> StackBody::peek() {
    const int count = std::max(size(), 0);
    requireElements<EmptyStackException>(count);
    return elementAt(count - 1);
}

int StackBody::search(Ref<Object> element) {
    const int index = lastIndexOf(std::move(element));
    return index < 0 ? -1 : std::max(size(), 0) - index;
}

} // namespace kvm::detail
// NOLINTEND(performance-unnecessary-value-param)
