#pragma once

// Integer, Long and Character; the other wrappers are in wrappers.hpp. They are plain values, which
// are 0 unless they are given a number or `nullptr`.

#include <kvm/string.hpp>

namespace kvm {

namespace detail {

template <class T>
concept Null = std::is_null_pointer_v<T>;

template <class Self, class Value>
class Wrapper {
public:
    Wrapper() = default;
    explicit Wrapper(Value value) : value_(value) {}
    template <Null T>
    Wrapper(T) : null_(true) {}

    int hashCode(Site site = Site::here()) const { return hashOf(value(site)); }
    bool equals(const Self& other, Site site = Site::here()) const {
        value(site);
        return *this == other;
    }
    /// Needs boxing.hpp.
    template <class T>
    bool equals(const Ref<T>& other, Site site = Site::here()) const {
        return equals(instanceOf<Self>(other) ? cast<Self>(other) : nullptr, site);
    }
    String toString(Site site = Site::here()) const { return String::valueOf(value(site)); }

    explicit operator bool() const { return !null_; }
    friend bool operator==(const Wrapper&, const Wrapper&) = default;
    /// For a box, free of charge.
    friend int hashOfValue(const Self& wrapper) { return hashOf(wrapper.value_); }

protected:
    Value value(Site site) const {
        payForCall(site);
        if (null_) {
            throwNull("number");
        }
        return value_;
    }

private:
    static int hashOf(Value value) {
        if constexpr (std::is_same_v<Value, bool>) {
            return value ? 1231 : 1237;
        } else if constexpr (sizeof(Value) > sizeof(int)) {
            return static_cast<int>(value ^ (value >> 32));
        } else {
            return value;
        }
    }

    Value value_{};
    bool null_ = false;
};

/// An optional '-', then digits alone, within `min` and `max`. Else NumberFormatException.
std::int64_t parseNumber(const String& text, int radix, std::int64_t min, std::int64_t max,
                         Site site);

} // namespace detail

class Integer : public detail::Wrapper<Integer, int> {
public:
    static constexpr int MIN_VALUE = INT32_MIN, MAX_VALUE = INT32_MAX;

    using Wrapper::toString, Wrapper::Wrapper;

    /// An optional '-', then digits alone. Anything else throws NumberFormatException.
    static int parseInt(const String& text, int radix = 10, Site site = Site::here());
    static Integer valueOf(const String& text, int radix = 10, Site site = Site::here());
    /// A radix outside 2 to 36 means 10.
    static String toString(int value, int radix = 10, Site site = Site::here());
    /// These three take the value as unsigned.
    static String toHexString(int value, Site site = Site::here());
    static String toOctalString(int value, Site site = Site::here());
    static String toBinaryString(int value, Site site = Site::here());

    byte byteValue(Site site = Site::here()) const { return static_cast<byte>(value(site)); }
    short shortValue(Site site = Site::here()) const { return static_cast<short>(value(site)); }
    int intValue(Site site = Site::here()) const { return value(site); }
    std::int64_t longValue(Site site = Site::here()) const { return value(site); }
};

class Long : public detail::Wrapper<Long, std::int64_t> {
public:
    static constexpr std::int64_t MIN_VALUE = INT64_MIN, MAX_VALUE = INT64_MAX;

    using Wrapper::toString, Wrapper::Wrapper;

    static std::int64_t parseLong(const String& text, int radix = 10, Site site = Site::here());
    static String toString(std::int64_t value, int radix = 10, Site site = Site::here());

    std::int64_t longValue(Site site = Site::here()) const { return value(site); }
};

template <>
inline constexpr int detail::bytesOnDevice<Integer> = 4;
template <>
inline constexpr int detail::bytesOnDevice<Long> = 4;

/// Knows the digits and letters of ASCII alone, as KVM did.
class Character : public detail::Wrapper<Character, char16_t> {
public:
    static constexpr int MIN_RADIX = 2, MAX_RADIX = 36;
    static constexpr char16_t MIN_VALUE = 0, MAX_VALUE = 0xFFFF;

    using Wrapper::Wrapper;

    /// -1 for what is no digit in that radix.
    static int digit(char16_t character, int radix, Site site = Site::here());
    static bool isDigit(char16_t character, Site site = Site::here());
    static bool isLowerCase(char16_t character, Site site = Site::here());
    static bool isUpperCase(char16_t character, Site site = Site::here());
    static char16_t toLowerCase(char16_t character, Site site = Site::here());
    static char16_t toUpperCase(char16_t character, Site site = Site::here());

    char16_t charValue(Site site = Site::here()) const { return value(site); }
};

} // namespace kvm
