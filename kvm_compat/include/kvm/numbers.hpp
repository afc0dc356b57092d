#pragma once

// Integer, Long and Character. The first two are plain values, and are never null.

#include <kvm/string.hpp>

namespace kvm {

namespace detail {
struct Hash;
}

class Integer {
public:
    static constexpr int MIN_VALUE = INT32_MIN, MAX_VALUE = INT32_MAX;

    Integer() = default;
    explicit Integer(int value) : value_(value) {}

    /// An optional '-', then digits alone. Anything else throws NumberFormatException.
    static int parseInt(const String& text, int radix = 10, Site site = Site::here());
    static Integer valueOf(const String& text, int radix = 10, Site site = Site::here());
    /// A radix outside 2 to 36 means 10.
    static String toString(int value, int radix = 10, Site site = Site::here());
    /// These three take the value as unsigned.
    static String toHexString(int value, Site site = Site::here());
    static String toOctalString(int value, Site site = Site::here());
    static String toBinaryString(int value, Site site = Site::here());

    byte byteValue(Site site = Site::here()) const { return static_cast<byte>(intValue(site)); }
    short shortValue(Site site = Site::here()) const { return static_cast<short>(intValue(site)); }
    int intValue(Site site = Site::here()) const;
    std::int64_t longValue(Site site = Site::here()) const { return intValue(site); }
    int hashCode(Site site = Site::here()) const { return intValue(site); }
    bool equals(Integer other, Site site = Site::here()) const {
        return intValue(site) == other.value_;
    }
    String toString(Site site = Site::here()) const { return toString(value_, 10, site); }

    friend bool operator==(Integer, Integer) = default;

private:
    friend struct detail::Hash;
    int value_ = 0;
};

class Long {
public:
    static constexpr std::int64_t MIN_VALUE = INT64_MIN, MAX_VALUE = INT64_MAX;

    Long() = default;
    explicit Long(std::int64_t value) : value_(value) {}

    static std::int64_t parseLong(const String& text, int radix = 10, Site site = Site::here());
    static String toString(std::int64_t value, int radix = 10, Site site = Site::here());

    std::int64_t longValue(Site site = Site::here()) const;
    bool equals(Long other, Site site = Site::here()) const {
        return longValue(site) == other.value_;
    }
    String toString(Site site = Site::here()) const { return toString(value_, 10, site); }

    friend bool operator==(Long, Long) = default;

private:
    friend struct detail::Hash;
    std::int64_t value_ = 0;
};

/// Knows the digits and letters of Latin-1.
class Character {
public:
    static constexpr int MIN_RADIX = 2, MAX_RADIX = 36;

    /// -1 for what is no digit in that radix.
    static int digit(char16_t character, int radix, Site site = Site::here());
    static bool isDigit(char16_t character, Site site = Site::here());
    static bool isLowerCase(char16_t character, Site site = Site::here());
    static bool isUpperCase(char16_t character, Site site = Site::here());
    static char16_t toLowerCase(char16_t character, Site site = Site::here());
    static char16_t toUpperCase(char16_t character, Site site = Site::here());
};

} // namespace kvm
