#include "device/introspector.hpp"

#include <algorithm>
#include <charconv>

namespace palmkvm {

std::pair<std::size_t, std::size_t> OnlyNamed::elements(std::size_t count) const {
    count = std::min(count, Introspector::elementLimit);
    if (name == nullptr) {
        return {0, count};
    }
    std::size_t index = count;
    if (name->starts_with('[')) {
        std::from_chars(name->data() + 1, name->data() + name->size(), index);
    }
    return {index, index < count ? index + 1 : index};
}

} // namespace palmkvm
