#pragma once

// Integer arithmetic, free of charge. KVM had no floating point.

#include <cstdint>
#include <type_traits>
#include <utility>

namespace kvm {

namespace detail {
/// Java's promotion: int, unless one of the values is a long.
template <class... Values>
using Promoted = std::conditional_t<(sizeof((std::declval<Values>() + ... + 0)) > sizeof(int)),
                                    std::int64_t, int>;
} // namespace detail

class Math {
public:
    /// The most negative number is its own absolute value, as in Java.
    template <class A>
    static constexpr auto abs(const A& a) {
        using Number = detail::Promoted<A>;
        const auto bits = static_cast<std::make_unsigned_t<Number>>(a);
        return static_cast<Number>(a < 0 ? 0 - bits : bits);
    }
    template <class A, class B>
    static constexpr auto min(const A& a, const B& b) {
        using Number = detail::Promoted<A, B>;
        return a < b ? static_cast<Number>(a) : static_cast<Number>(b);
    }
    template <class A, class B>
    static constexpr auto max(const A& a, const B& b) {
        using Number = detail::Promoted<A, B>;
        return a < b ? static_cast<Number>(b) : static_cast<Number>(a);
    }
};

/// `value >>> count`. As in Java, a byte or short is first widened to an int with its sign, and
/// only the count's low five bits are used (six for a long).
template <class A>
constexpr auto ushr(const A& value, int count) {
    using Number = detail::Promoted<A>;
    const auto bits = static_cast<std::make_unsigned_t<Number>>(value);
    return static_cast<Number>(bits >> (count & (8 * sizeof(Number) - 1)));
}

} // namespace kvm
