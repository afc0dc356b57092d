#pragma once

#include <kvm/boxing.hpp>
#include <kvm/exceptions.hpp>

#include <exception>

namespace kvm {

namespace detail {

/// Keeps an exception alive beyond its catch, with its real class.
class KeptException final : public Object {
public:
    static constexpr const char* className = "Throwable";

    explicit KeptException(const std::exception_ptr& thrown);
    /// One exception is kept anew each time that it is caught.
    bool equals(Ref<Object> other) override;
    String toString() override { return exception->toString(); }

    std::exception_ptr pointer;
    Throwable* exception = nullptr;
};

} // namespace detail

/// Java's `a == b`. Unlike a Ref's `==`, it knows one String, array or exception in two boxes, and
/// unlike a String's, it tells two equal ones apart.
bool sameObject(const AnyObject& a, const AnyObject& b);

/// A Java variable of an exception class: shared, nullable, and used with an arrow. C++'s
/// exceptions are values, which end with their catch and lose their class when they are copied.
template <class T>
class ExceptionRef : public detail::Handle<detail::KeptException> {
public:
    ExceptionRef() = default;
    ExceptionRef(std::nullptr_t) {}
    ExceptionRef(Ref<Body> kept) : Handle(std::move(kept)) {}
    /// Takes a new exception. For one that was caught, see `keep`.
    template <class Made>
    requires std::is_base_of_v<Throwable, Made> ExceptionRef(const Made& made)
        : Handle(make<Body>(std::make_exception_ptr(made))) {}
    template <class Derived>
    ExceptionRef(const ExceptionRef<Derived>& other) : Handle(other) {}

    /// `object instanceof T`
    static bool accepts(const AnyObject& object) {
        return instanceOf<Body>(object.get()) &&
               dynamic_cast<T*>(cast<Body>(object.get())->exception) != nullptr;
    }
    /// `(T) object`
    static ExceptionRef from(const AnyObject& object) {
        const Ref<Body> kept = cast<Body>(object.get());
        if (kept && !accepts(kept)) {
            const Throwable& exception = *kept->exception;
            detail::throwBadCast(typeid(exception), typeid(T));
        }
        return ExceptionRef(kept);
    }

    T* operator->() const { return static_cast<T*>(cast<Body>(object())->exception); }
    bool operator==(std::nullptr_t) const { return !object(); }
    bool operator==(const ExceptionRef& other) const { return sameObject(*this, other); }
    String toString() const { return object()->toString(); }
    /// `throw`
    [[noreturn]] void raise() const { std::rethrow_exception(cast<Body>(object())->pointer); }
};

/// The exception of the innermost catch, to be stored or passed on.
template <class T>
ExceptionRef<T> keep(const T& /*caught*/) {
    return ExceptionRef<T>(make<detail::KeptException>(std::current_exception()));
}

/// `caught instanceof T`
template <class T>
bool instanceOf(const Throwable& caught) {
    return dynamic_cast<const T*>(&caught) != nullptr;
}

} // namespace kvm
