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

namespace detail {
[[noreturn]] void throwNull(const char* what);
[[noreturn]] void throwBadCast(const std::type_info& from, const std::type_info& to);
} // namespace detail

/// The base of whatever a Ref can hold. Derive from it virtually where a class also has an
/// interface. Objects are counted, not collected: a ring of Refs stays until one link is nulled.
class Object {
public:
    Object() = default;
    Object(const Object&) : Object() {}
    Object& operator=(const Object&) { return *this; } // NOLINT(bugprone-unhandled-self-assignment)
    virtual ~Object();

    /// Lets go of this object's lock, if held, until a notify or until `millis` (0: never) have
    /// passed. Unlike Java's, these three do not insist on the lock.
    void wait(std::int64_t millis = 0, Site site = Site::here());
    void notify(Site site = Site::here());
    void notifyAll(Site site = Site::here());

    /// Zeroed, so that fields start at zero.
    static void* operator new(std::size_t size);
    static void operator delete(void* memory);

private:
    template <class T>
    friend class Ref;
    friend class Synchronized;
    palmkvm::Monitor& monitor();

    // The first count is its maker's. So a constructor can hand out `this`, and an object that
    // lives in a variable is never deleted.
    int references_ = 1;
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
            delete object_;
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
    return Ref<T>::adopt(new T(std::forward<Args>(args)...));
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
