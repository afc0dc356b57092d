#include "handle.hpp"

#include <kvm/collections.hpp>
#include <kvm/system.hpp>

#include <algorithm>

namespace kvm {

using detail::raise;
using Elements = Array<Ref<Object>>;

/// An element's destructor is the game's own code, and may use this Vector or let other threads
/// run. So whatever is removed is let go of only when all is in order again.
struct Vector::Shared : Object {
    Ref<Object>* begin() const { return detail::ArrayAccess::elements(slots); }
    Ref<Object>* end() const { return begin() + count; }

    Ref<Object>& at(int index) const {
        checkIndex(index, count - 1);
        return begin()[index];
    }
    void checkIndex(int index, int last) const {
        if (index < 0 || index > last) {
            raise<ArrayIndexOutOfBoundsException>("index {} in a Vector of size {}", index, count);
        }
    }
    template <class Thrown>
    const Shared& nonEmpty() const {
        if (count == 0) {
            raise<Thrown>("there are no elements");
        }
        return *this;
    }

    void setCapacity(int capacity) {
        Elements moved(capacity);
        std::move(begin(), end(), detail::ArrayAccess::elements(moved));
        slots = std::move(moved);
    }
    void makeRoom(int size) {
        if (const int capacity = slots.length(); size > capacity) {
            const std::int64_t grown =
                std::int64_t{capacity} + (increment > 0 ? increment : capacity);
            setCapacity(static_cast<int>(std::clamp<std::int64_t>(grown, size, INT32_MAX)));
        }
    }
    void insert(const Ref<Object>& element, int index) {
        checkIndex(index, count);
        makeRoom(count + 1);
        std::move_backward(begin() + index, end(), end() + 1);
        begin()[index] = element;
        ++count;
    }
    Ref<Object> take(int index) {
        Ref<Object> taken = std::move(at(index));
        std::move(begin() + index + 1, end(), begin() + index);
        --count;
        return taken;
    }
    /// `step` is 1 or -1.
    int find(const AnyObject& element, int from, int step) const {
        for (int index = from; step > 0 ? index < count : index >= 0; index += step) {
            if (detail::equalObjects(element.get(), at(index))) {
                return index;
            }
        }
        return -1;
    }

    Elements slots;
    int count = 0;
    int increment = 0;
};

struct Enumeration::Shared : Object {
    Vector vector = nullptr;
    int next = 0;
};

Vector::Vector(int initialCapacity, int capacityIncrement) : shared_(make<Shared>()) {
    if (initialCapacity < 0) {
        raise<IllegalArgumentException>("a Vector of capacity {}", initialCapacity);
    }
    shared_->slots = Elements(initialCapacity);
    shared_->increment = capacityIncrement;
}

Vector::Shared& Vector::call(Site site) const {
    return detail::callOn(shared_, "Vector", site);
}

Ref<Object> Vector::object() const {
    return shared_;
}

int Vector::size(Site site) const {
    return call(site).count;
}

void Vector::setSize(int size, Site site) const {
    Shared& shared = call(site);
    shared.checkIndex(size, INT32_MAX);
    shared.makeRoom(size);
    const std::vector<Ref<Object>> dropped(
        std::move_iterator(shared.begin() + std::min(size, shared.count)),
        std::move_iterator(shared.end()));
    shared.count = size;
}

int Vector::capacity(Site site) const {
    return call(site).slots.length();
}

void Vector::ensureCapacity(int minimum, Site site) const {
    call(site).makeRoom(minimum);
}

void Vector::trimToSize(Site site) const {
    Shared& shared = call(site);
    shared.setCapacity(shared.count);
}

Ref<Object> Vector::elementAt(int index, Site site) const {
    return call(site).at(index);
}

Ref<Object> Vector::firstElement(Site site) const {
    return *call(site).nonEmpty<NoSuchElementException>().begin();
}

Ref<Object> Vector::lastElement(Site site) const {
    return call(site).nonEmpty<NoSuchElementException>().end()[-1];
}

Enumeration Vector::elements(Site site) const {
    call(site);
    Enumeration enumeration;
    enumeration.shared_ = make<Enumeration::Shared>();
    enumeration.shared_->vector = *this;
    return enumeration;
}

void Vector::copyInto(const Elements& target, Site site) const {
    const Shared& shared = call(site);
    System::arraycopy(Elements(shared.slots), 0, target, 0, shared.count, site);
}

bool Vector::contains(const AnyObject& element, Site site) const {
    return indexOf(element, 0, site) >= 0;
}

int Vector::indexOf(const AnyObject& element, int from, Site site) const {
    return call(site).find(element, from, 1);
}

int Vector::lastIndexOf(const AnyObject& element, Site site) const {
    const Shared& shared = call(site);
    return shared.find(element, shared.count - 1, -1);
}

int Vector::lastIndexOf(const AnyObject& element, int from, Site site) const {
    return call(site).find(element, from, -1);
}

void Vector::addElement(const AnyObject& element, Site site) const {
    Shared& shared = call(site);
    shared.insert(element.get(), shared.count);
}

void Vector::insertElementAt(const AnyObject& element, int index, Site site) const {
    call(site).insert(element.get(), index);
}

void Vector::setElementAt(const AnyObject& element, int index, Site site) const {
    call(site).at(index) = element.get();
}

bool Vector::removeElement(const AnyObject& element, Site site) const {
    Shared& shared = call(site);
    const int index = shared.find(element, 0, 1);
    if (index >= 0) {
        shared.take(index);
    }
    return index >= 0;
}

void Vector::removeElementAt(int index, Site site) const {
    call(site).take(index);
}

Ref<Object> Stack::push(const AnyObject& element, Site site) const {
    addElement(element, site);
    return element.get();
}

Ref<Object> Stack::pop(Site site) const {
    Shared& shared = call(site);
    return shared.take(shared.nonEmpty<EmptyStackException>().count - 1);
}

Ref<Object> Stack::peek(Site site) const {
    return call(site).nonEmpty<EmptyStackException>().end()[-1];
}

int Stack::search(const AnyObject& element, Site site) const {
    const Shared& shared = call(site);
    const int index = shared.find(element, shared.count - 1, -1);
    return index < 0 ? -1 : shared.count - index;
}

bool Enumeration::hasMoreElements(Site site) const {
    const Shared& shared = detail::callOn(shared_, "Enumeration", site);
    return shared.next < shared.vector.shared_->count;
}

Ref<Object> Enumeration::nextElement(Site site) const {
    Shared& shared = detail::callOn(shared_, "Enumeration", site);
    if (shared.next >= shared.vector.shared_->count) {
        raise<NoSuchElementException>("the Enumeration has ended");
    }
    return shared.vector.shared_->at(shared.next++);
}

} // namespace kvm
