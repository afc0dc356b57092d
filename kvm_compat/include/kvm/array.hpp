#pragma once

// Java's arrays:
//
//     Array<short>(n)          // new short[n]
//     Array<short>{1, 2}       // new short[] {1, 2}
//     Array<Array<int>>(3, 4)  // new int[3][4]

#include <kvm/meter.hpp>
#include <kvm/object.hpp>

#include <initializer_list>
#include <new>

namespace kvm {

/// Signed, as in Java.
using byte = signed char;

namespace detail {

/// Stands in front of an array's elements.
struct alignas(16) ArrayBlock {
    int references;
    int length;
    int heapBytes;
    int bitmapId; ///< Not 0 once a Bitmap views the elements.
};

/// An element's size in the device's heap, where a reference is four bytes.
template <class T>
constexpr int bytesOnDevice = std::is_trivially_destructible_v<T> ? sizeof(T) : 4;

ArrayBlock* allocateArray(int length, std::size_t elementSize, int deviceSize);
void freeArray(ArrayBlock* block);
void settleAccess(Site site);
void noteWrites(const ArrayBlock& block, int first, int count);
void noteCopy(const ArrayBlock& source, int from, const ArrayBlock& target, int to, int count);
[[noreturn]] void throwBadAccess(const ArrayBlock* block, int index, Site site);

/// An index that knows where it was written.
struct Index {
    template <class Number>
    requires std::is_convertible_v<Number, int> Index(const Number& number, Site at = Site::here())
        : value(static_cast<int>(number)), site(at) {}
    int value;
    Site site;
};

/// An element of an Array<short>. It reads as a short; its writes are seen by the debugger.
class ShortElement {
public:
    ShortElement(ArrayBlock& block, int index) : block_(block), index_(index), value_(place()) {}
    ShortElement(const ShortElement&) = default;

    operator short() const { return value_; }

    // These are for `a[i]` itself: a copy of it in an `auto` variable only reads.
    short operator=(int value) && { return write(value); }
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
    short operator=(const ShortElement& other) && { return write(other.value_); }
    short operator+=(int value) && { return write(value_ + value); }
    short operator-=(int value) && { return write(value_ - value); }
    short operator*=(int value) && { return write(value_ * value); }
    short operator/=(int value) && { return write(value_ / value); }
    short operator%=(int value) && { return write(value_ % value); }
    short operator&=(int value) && { return write(value_ & value); }
    short operator|=(int value) && { return write(value_ | value); }
    short operator^=(int value) && { return write(value_ ^ value); }
    short operator<<=(int count) && { return write(value_ << (count & 31)); }
    short operator>>=(int count) && { return write(value_ >> (count & 31)); }
    short operator++() && { return write(value_ + 1); }
    short operator--() && { return write(value_ - 1); }
    short operator++(int) && { return write(value_ + 1), value_; }
    short operator--(int) && { return write(value_ - 1), value_; }

private:
    short& place() const { return reinterpret_cast<short*>(&block_ + 1)[index_]; }
    short write(int value) const {
        place() = static_cast<short>(value);
        if (palmkvm::meter::watched) [[unlikely]] {
            noteWrites(block_, index_, 1);
        }
        return static_cast<short>(value);
    }

    ArrayBlock& block_;
    int index_;
    short value_;
};

/// The API's own way into an Array, free of charge.
struct ArrayAccess;

} // namespace detail

/// Shared, zeroed, bounds-checked and nullable. As with `final` in Java, the elements of a const
/// Array can still be written. Each element access costs device time, and arrays count against a
/// 256 KB heap: past it, OutOfMemoryError.
template <class T>
class Array {
public:
    Array() = default;
    Array(std::nullptr_t) {}
    explicit Array(int length) : block_(allocate(length)) {
        for (int i = 0; i < length; ++i) {
            ::new (elements() + i) T();
        }
    }
    /// Of nulls, for a class such as Vector whose variables are otherwise new objects.
    Array(int length, std::nullptr_t) : block_(allocate(length)) {
        for (int i = 0; i < length; ++i) {
            ::new (elements() + i) T(nullptr);
        }
    }
    Array(std::initializer_list<T> values) : block_(allocate(static_cast<int>(values.size()))) {
        T* to = elements();
        for (const T& value : values) {
            ::new (to++) T(value);
        }
    }
    template <class... Lengths>
    requires std::is_class_v<T> Array(int length, int inner, Lengths... further) : Array(length) {
        for (int i = 0; i < length; ++i) {
            elements()[i] = T(inner, further...);
        }
    }

    Array(const Array& other) : block_(other.block_) {
        if (block_ != nullptr) {
            ++block_->references;
        }
    }
    Array(Array&& other) noexcept : block_(std::exchange(other.block_, nullptr)) {}
    Array& operator=(Array other) noexcept {
        std::swap(block_, other.block_);
        return *this;
    }
    ~Array() {
        if (block_ != nullptr && --block_->references == 0) {
            for (int i = 0; i < block_->length; ++i) {
                elements()[i].~T();
            }
            detail::freeArray(block_);
        }
    }

    int length() const {
        if (block_ == nullptr) {
            detail::throwNull("Array");
        }
        return block_->length;
    }

    [[gnu::always_inline]] decltype(auto) operator[](detail::Index index) const {
        // Charging comes first, since another thread may run and change this Array meanwhile.
        if ((palmkvm::meter::left -= palmkvm::meter::arrayCost) <= 0) [[unlikely]] {
            detail::settleAccess(index.site);
        }
        if (block_ == nullptr ||
            static_cast<unsigned>(index.value) >= static_cast<unsigned>(block_->length)) {
            detail::throwBadAccess(block_, index.value, index.site);
        }
        if constexpr (std::is_same_v<T, short>) {
            return detail::ShortElement(*block_, index.value);
        } else {
            return elements()[index.value];
        }
    }

    explicit operator bool() const { return block_ != nullptr; }
    /// Whether the two are the same array.
    friend bool operator==(const Array&, const Array&) = default;

private:
    friend struct detail::ArrayAccess;

    static detail::ArrayBlock* allocate(int length) {
        static_assert(alignof(T) <= alignof(detail::ArrayBlock));
        return detail::allocateArray(length, sizeof(T), detail::bytesOnDevice<T>);
    }
    T* elements() const { return reinterpret_cast<T*>(block_ + 1); }

    detail::ArrayBlock* block_ = nullptr;
};

struct detail::ArrayAccess {
    /// Both throw NullPointerException for a null array.
    template <class T>
    static ArrayBlock& block(const Array<T>& array) {
        array.length();
        return *array.block_;
    }
    template <class T>
    static T* elements(const Array<T>& array) {
        array.length();
        return array.elements();
    }
};

} // namespace kvm
