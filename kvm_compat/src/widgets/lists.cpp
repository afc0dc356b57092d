#include <kvm/widgets/lists.hpp>

namespace kvm {

Ref<Object> List::elementAt(int index, Site site) const {
    return elements_[{index, site}];
}

void List::append(const AnyObject& element, Site site) {
    add(element.get(), site);
}

bool List::setElementAt(const AnyObject& element, int index, Site site) {
    if (index > size_) {
        return false;
    }
    elements_[{index, site}] = element.get();
    return true;
}

void List::removeAllElements() {
    while (size_ > 0) {
        elements_[--size_] = nullptr;
    }
}

} // namespace kvm
