#pragma once

#include <kvm/collections.hpp>

namespace kvm {

namespace detail {

/// `(T) object`, for any T that a Java variable may be declared as.
template <class T>
struct FromObject {
    static T convert(const Ref<Object>& object) {
        if constexpr (requires { T::from(object); }) {
            return T::from(object);
        } else {
            return cast<T>(object);
        }
    }
    using Class = T;
};
template <class T>
struct FromObject<Ref<T>> {
    static Ref<T> convert(const Ref<Object>& object) { return cast<T>(object); }
    using Class = T;
};

/// How to use a boxed Array of one type without knowing the type.
struct ElementAccess {
    const std::type_info& arrayType;
    int (*length)(const Ref<Object>& box);
    Ref<Object> (*get)(const Ref<Object>& box, Index index);
    void (*set)(const Ref<Object>& box, Index index, const Ref<Object>& value);
    /// Throws a pointer to the elements' class: only a catch can ask what an unknown class extends.
    void (*throwPointer)();
};

/// Makes it known to `elementAccessFor`.
const ElementAccess* enrol(const ElementAccess& access);
/// Null for anything but a boxed Array of a type that has been a CovariantArray.
const ElementAccess* elementAccessFor(const Ref<Object>& object);
/// Throws ArrayStoreException in the place of the ClassCastException that is being handled.
[[noreturn]] void throwBadStore();

template <class T>
const ElementAccess* elementAccessOf() {
    static const ElementAccess access{
        typeid(Array<T>), [](const Ref<Object>& box) { return cast<Array<T>>(box).length(); },
        [](const Ref<Object>& box, Index index) { return toObject(cast<Array<T>>(box)[index]); },
        [](const Ref<Object>& box, Index index, const Ref<Object>& value) {
            const Array<T> array = cast<Array<T>>(box);
            T& element = array[index];
            try {
                element = FromObject<T>::convert(value);
            } catch (...) {
                throwBadStore();
            }
        },
        // NOLINTNEXTLINE(misc-throw-by-value-catch-by-reference)
        [] { throw static_cast<typename FromObject<T>::Class*>(nullptr); }};
    static const ElementAccess* const enrolled = enrol(access);
    return enrolled;
}

} // namespace detail

/// A Java `Base[]` that may be a `Derived[]`: it views an Array of any subtype of T. It is read
/// with
/// `[]` and written with `set`, which throws ArrayStoreException for what the real Array cannot
/// hold.
template <class T>
class CovariantArray {
public:
    CovariantArray() = default;
    CovariantArray(std::nullptr_t) {}
    template <class Real>
    CovariantArray(const Array<Real>& array)
        : box_(toObject(array)), access_(detail::elementAccessOf<Real>()) {}
    template <class Derived>
    CovariantArray(const CovariantArray<Derived>& other)
        : box_(other.box_), access_(other.access_) {}
    /// These two make a new Array<T>.
    template <class... Further>
    explicit CovariantArray(int length, Further... further)
        : CovariantArray(Array<T>(length, further...)) {}
    CovariantArray(std::initializer_list<T> values) : CovariantArray(Array<T>(values)) {}

    /// `object instanceof T[]`
    static bool accepts(const AnyObject& object) {
        const detail::ElementAccess* const access = detail::elementAccessFor(object.get());
        if (access == nullptr || std::is_same_v<T, Ref<Object>>) {
            return access != nullptr;
        }
        try {
            access->throwPointer();
        } catch (typename detail::FromObject<T>::Class*) {
            return true;
        } catch (...) {
        }
        return false;
    }
    /// `(T[]) object`
    static CovariantArray from(const AnyObject& object) {
        if (object.get() && !accepts(object)) {
            detail::throwBadCast(detail::classOf(*object.get()), typeid(Array<T>));
        }
        CovariantArray view;
        view.box_ = object.get();
        view.access_ = detail::elementAccessFor(view.box_);
        return view;
    }

    int length() const { return access().length(box_); }
    T operator[](detail::Index index) const {
        return detail::FromObject<T>::convert(access().get(box_, index));
    }
    T set(detail::Index index, T value) const {
        access().set(box_, index, toObject(value));
        return value;
    }

    operator Ref<Object>() const { return box_; }
    bool operator==(std::nullptr_t) const { return !box_; }
    bool operator==(const CovariantArray& other) const {
        return box_ ? box_->equals(other.box_) : !other.box_;
    }
    void visitReferences(ReferenceVisitor& visit) { visit(box_); }

private:
    template <class Other>
    friend class CovariantArray;

    const detail::ElementAccess& access() const {
        if (!box_) {
            detail::throwNull("Array");
        }
        return *access_;
    }

    Ref<Object> box_;
    const detail::ElementAccess* access_ = nullptr;
};

using ObjectArray = CovariantArray<Ref<Object>>;

/// `System.arraycopy` between arrays of different types.
void copyElements(const ObjectArray& source, int sourcePos, const ObjectArray& target,
                  int targetPos, int length);
/// `vector.copyInto(target)`, for an array of any type.
void copyInto(const Vector& vector, const ObjectArray& target);

} // namespace kvm
