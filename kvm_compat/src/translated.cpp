#include "runtime.hpp"

#include <kvm/translated.hpp>

#include <algorithm>
#include <vector>

namespace kvm {
namespace {

std::vector<const detail::ElementAccess*>& elementAccesses() {
    static std::vector<const detail::ElementAccess*> all;
    return all;
}

bool isBox(const Ref<Object>& object) {
    return instanceOf<detail::Box>(object) || instanceOf<detail::KeptException>(object);
}

} // namespace

void detail::throwDivisionByZero() {
    throw ArithmeticException("/ by zero");
}

bool sameObject(const AnyObject& a, const AnyObject& b) {
    if (instanceOf<String>(a.get()) && instanceOf<String>(b.get())) {
        return cast<String>(a.get()).isSameAs(cast<String>(b.get()));
    }
    return a.get() == b.get() || (isBox(a.get()) && a.get()->equals(b.get()));
}

Ref<Object> monitorOf(const AnyObject& value) {
    if (!isBox(value.get())) {
        return value.get();
    }
    // Never destroyed, since the code of a box is in a module that may be gone by then.
    static auto& boxes = *new std::vector<Ref<Object>>;
    const auto known = std::find_if(boxes.begin(), boxes.end(),
                                    [&](const Ref<Object>& box) { return sameObject(box, value); });
    return known != boxes.end() ? *known : boxes.emplace_back(value.get());
}

// NOLINTNEXTLINE(bugprone-throw-keyword-missing): it is kept to be thrown later
detail::KeptException::KeptException(const std::exception_ptr& thrown) : pointer(thrown) {
    try {
        std::rethrow_exception(thrown);
    } catch (Throwable& caught) {
        exception = &caught;
    }
}

bool detail::KeptException::equals(Ref<Object> other) {
    return instanceOf<KeptException>(other) && cast<KeptException>(other)->pointer == pointer;
}

const detail::ElementAccess* detail::enrol(const ElementAccess& access) {
    return elementAccesses().emplace_back(&access);
}

const detail::ElementAccess* detail::elementAccessFor(const Ref<Object>& object) {
    for (const ElementAccess* each : elementAccesses()) {
        if (object && each->arrayType == classOf(*object)) {
            return each;
        }
    }
    return nullptr;
}

void detail::throwBadStore() {
    try {
        throw;
    } catch (const ClassCastException& cause) {
        throw ArrayStoreException(cause.getMessage());
    }
}

void copyElements(const ObjectArray& source, int sourcePos, const ObjectArray& target,
                  int targetPos, int length) {
    const int room = std::min(source.length() - std::max(sourcePos, 0),
                              target.length() - std::max(targetPos, 0));
    if (sourcePos < 0 || targetPos < 0 || length < 0 || length > room) {
        detail::raise<ArrayIndexOutOfBoundsException>("a copy of {} elements from index {} to {}",
                                                      length, sourcePos, targetPos);
    }
    const bool backwards = source == target && sourcePos < targetPos;
    for (int i = 0; i < length; ++i) {
        const int at = backwards ? length - 1 - i : i;
        target.set(targetPos + at, source[sourcePos + at]);
    }
}

void copyInto(const Vector& vector, const ObjectArray& target) {
    const Array<Ref<Object>> elements(vector.size());
    vector.copyInto(elements);
    copyElements(elements, 0, target, 0, elements.length());
}

} // namespace kvm
