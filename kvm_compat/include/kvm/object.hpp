#pragma once

// Java's objects: `make<Ball>(x, y)` for `new Ball(x, y)`, and `Ref<Ball>` for a variable.

#include <kvm/site.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <typeinfo>
#include <utility>

namespace palmkvm {
class Monitor;
}

namespace kvm {

class Class;
class Object;
class ReferenceVisitor;
class String;
template <class T>
class Ref;

namespace detail {
struct ObjectAccess;
class LiveObjects;
[[noreturn]] void throwNull(const char* what);
[[noreturn]] void throwBadCast(const std::type_info& from, const std::type_info& to);
/// The cost of one call. It needs nothing else of the device, and so also works without one.
void payForCall(Site site);

// A game is built with -Werror=overloaded-virtual, and yet, as in Java, it may declare an `equals`
// that takes its own class. GCC allows that for this pragma, and Clang for Object's `Unrelated`.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverloaded-virtual"
/// The methods of Object that a class may override, with exactly these signatures. Containers call
/// them. They cost no device time of their own.
class ObjectMethods {
public:
    /// Whether it is this very object.
    virtual bool equals(Ref<Object> other);
    /// The same in every run with the same input.
    virtual int hashCode();
    /// The class's name, "@", and the hash code.
    virtual String toString();

private:
    friend class kvm::Object;
    ObjectMethods() = default;
    virtual ~ObjectMethods() = default;
};
#pragma GCC diagnostic pop

/// Numbers objects in the order in which their hash codes are first asked for. Never 0.
int nextIdentityHash();
} // namespace detail

/// The base of whatever a Ref can hold. Derive from it virtually where a class also has an
/// interface. An object goes with its last Ref; for a ring of them, see `visitReferences`.
class Object : public detail::ObjectMethods {
    struct Unrelated;

public:
    Object() = default;
    Object(const Object&) : Object() {}
    Object& operator=(const Object&) { return *this; } // NOLINT(bugprone-unhandled-self-assignment)
    ~Object() override;

    using ObjectMethods::equals, ObjectMethods::hashCode, ObjectMethods::toString;
    void equals(Unrelated&, Unrelated&) = delete;
    void hashCode(Unrelated&) = delete;
    void toString(Unrelated&) = delete;
    Class getClass() const;

    /// Names each field that can lead to another object, and calls the base class's, so that a
    /// ring of objects that nothing else holds can be freed. See references.hpp.
    virtual void visitReferences(ReferenceVisitor& /*visit*/) {}

    /// Lets go of this object's lock, if held, until a notify or until `millis` (0: never) have
    /// passed. Unlike Java's, these three do not insist on the lock.
    void wait(std::int64_t millis = 0, Site site = Site::here());
    void wait(std::int64_t millis, int nanos, Site site = Site::here());
    void notify(Site site = Site::here());
    void notifyAll(Site site = Site::here());

    /// Zeroed, so that fields start at zero. Past the limit for objects, OutOfMemoryError.
    static void* operator new(std::size_t size);
    static void operator delete(void* memory, std::size_t size);

private:
    template <class T>
    friend class Ref;
    template <class T, class... Args>
    friend Ref<T> make(Args&&... args);
    friend class Synchronized;
    friend class detail::LiveObjects;
    friend struct detail::ObjectAccess;
    friend class detail::ObjectMethods;

    /// Once `make` has finished an object, the search for rings may look into it.
    void enrol();
    void destroy() noexcept;
    palmkvm::Monitor& monitor();

    // The first count is its maker's. So a constructor can hand out `this`, and an object that
    // lives in a variable is never deleted.
    int references_ = 1;
    int identityHash_ = 0;
    int liveIndex_ = -1;
    palmkvm::Monitor* monitor_ = nullptr;
};

/// A counted, nullable reference. Using a null one throws NullPointerException.
template <class T>
class Ref {
public:
    Ref() = default;
    Ref(std::nullptr_t) {}
    Ref(T* target) : target_(target), object_(target) { hold(); }
    Ref(const Ref& other) : target_(other.target_), object_(other.object_) { hold(); }
    template <class Derived>
    requires std::is_convertible_v<Derived*, T*> Ref(const Ref<Derived>& other)
        : Ref(other.get()) {}
    Ref(Ref&& other) noexcept
        : target_(std::exchange(other.target_, nullptr)),
          object_(std::exchange(other.object_, nullptr)) {}
    Ref& operator=(Ref other) noexcept {
        std::swap(target_, other.target_);
        std::swap(object_, other.object_);
        return *this;
    }
    ~Ref() {
        if (object_ != nullptr && --object_->references_ == 0) {
            object_->destroy();
        }
    }

    T& operator*() const {
        if (target_ == nullptr) {
            detail::throwNull("Ref");
        }
        return *target_;
    }
    /// Holds the object to the end of the statement, as Java's `this` does. So a method may null
    /// the last Ref to its own object, or sleep while another thread does.
    auto operator->() const {
        struct Held {
            T* operator->() const { return &*ref; }
            Ref ref;
        };
        return Held{*this};
    }
    T* get() const { return target_; }

    explicit operator bool() const { return target_ != nullptr; }
    bool operator==(std::nullptr_t) const { return target_ == nullptr; }
    bool operator==(const Object* other) const { return object_ == other; }
    template <class U>
    bool operator==(const Ref<U>& other) const {
        return object_ == other.object_;
    }

private:
    template <class U>
    friend class Ref;
    template <class U, class... Args>
    friend Ref<U> make(Args&&... args);
    friend class ReferenceVisitor;

    static Ref adopt(T* made) {
        Ref ref;
        ref.target_ = made;
        ref.object_ = made;
        return ref;
    }
    void hold() {
        if (object_ != nullptr) {
            ++object_->references_;
        }
    }

    T* target_ = nullptr;
    Object* object_ = nullptr; // so that a Ref to a class that is only declared can be released
};

template <class T, class... Args>
Ref<T> make(Args&&... args) {
    static_assert(std::is_base_of_v<Object, T>, "make<T> needs a T that derives from kvm::Object");
    Ref<T> made = Ref<T>::adopt(new T(std::forward<Args>(args)...));
    made.object_->enrol();
    return made;
}

/// `ref instanceof T`
template <class T, class U>
bool instanceOf(const Ref<U>& ref) {
    return dynamic_cast<T*>(ref.get()) != nullptr;
}

/// `(T) ref`, which throws ClassCastException for an object of another class.
template <class T, class U>
Ref<T> cast(const Ref<U>& ref) {
    U* const source = ref.get();
    T* const target = dynamic_cast<T*>(source);
    if (source != nullptr && target == nullptr) {
        detail::throwBadCast(typeid(*source), typeid(T));
    }
    return target;
}

namespace detail {

/// For the library and the Java VM, free of charge.
struct ObjectAccess {
    static int references(const Object& object) { return object.references_; }
    static palmkvm::Monitor& monitor(Object& object) { return object.monitor(); }
};

struct AnyHandle {};

/// The base of the classes that are used with a dot, and whose copies share one object. That
/// object's class is the handle's `Body`: derive from it where Java extends the class.
template <class Shared>
class Handle : public AnyHandle {
public:
    using Body = Shared;

    /// For `Synchronized lock(handle.object())`, wait and notify.
    Ref<Object> object() const { return body_; }
    explicit operator bool() const { return static_cast<bool>(body_); }
    /// Whether the two are the same object.
    friend bool operator==(const Handle& a, const Handle& b) { return a.body_ == b.body_; }
    bool operator==(std::nullptr_t) const { return !body_; }

protected:
    Handle() = default;
    explicit Handle(Ref<Body> body) : body_(std::move(body)) {}

    /// How a method begins. It pays first, since other threads may then run.
    Ref<Body> call(Site site) const {
        payForCall(site);
        return body();
    }
    Ref<Body> body() const {
        if (!body_) {
            throwNull(Body::className);
        }
        return body_;
    }

private:
    friend class kvm::ReferenceVisitor;
    Ref<Body> body_;
};

template <class T>
concept IsHandle = std::is_base_of_v<AnyHandle, T>;

/// A Ref or a pointer to a `Body`, or null.
template <class T, class Body>
concept RefersTo = std::is_convertible_v<T, Ref<Body>>;

} // namespace detail

/// `synchronized (object) { ... }` is `{ Synchronized lock(object); ... }`.
class Synchronized {
public:
    explicit Synchronized(Ref<Object> object, Site site = Site::here());
    ~Synchronized();
    Synchronized(const Synchronized&) = delete;
    Synchronized& operator=(const Synchronized&) = delete;

private:
    Ref<Object> object_;
};

} // namespace kvm
