#pragma once

// Boolean, Byte and Short, which are values as Integer is.

#include <kvm/numbers.hpp>

namespace kvm {

/// As with every wrapper, `if (flag)` tests for null. The truth is `booleanValue()`.
class Boolean : public detail::Wrapper<Boolean, bool> {
public:
    using Wrapper::Wrapper;

    bool booleanValue(Site site = Site::here()) const { return value(site); }
};

class Byte : public detail::Wrapper<Byte, byte> {
public:
    static constexpr byte MIN_VALUE = INT8_MIN, MAX_VALUE = INT8_MAX;

    using Wrapper::Wrapper;

    static byte parseByte(const String& text, int radix = 10, Site site = Site::here()) {
        return static_cast<byte>(detail::parseNumber(text, radix, MIN_VALUE, MAX_VALUE, site));
    }
    byte byteValue(Site site = Site::here()) const { return value(site); }
};

class Short : public detail::Wrapper<Short, short> {
public:
    static constexpr short MIN_VALUE = INT16_MIN, MAX_VALUE = INT16_MAX;

    using Wrapper::Wrapper;

    static short parseShort(const String& text, int radix = 10, Site site = Site::here()) {
        return static_cast<short>(detail::parseNumber(text, radix, MIN_VALUE, MAX_VALUE, site));
    }
    short shortValue(Site site = Site::here()) const { return value(site); }
};

} // namespace kvm
