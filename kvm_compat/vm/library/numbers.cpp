#include "vm/library/packages.hpp"

#include <kvm/math.hpp>
#include <kvm/numbers.hpp>

namespace palmkvm::vm {
namespace {

template <class Wrapper>
bool wrapperEquals(Wrapper& self, JavaObject* other, Site at) {
    return self.equals(holds<Wrapper>(other) ? other->value<Wrapper>() : Wrapper(nullptr), at);
}

template <class Wrapper>
int wrapperHashCode(Wrapper& self, Site at) {
    return self.hashCode(at);
}

template <class Wrapper>
String wrapperToString(Wrapper& self, Site at) {
    return self.toString(at);
}

} // namespace

void bindNumbers(Library& library) {
    using kvm::Integer, kvm::Math;
    // clang-format off
    library.add<Integer>("final class java.lang.Integer", {
        {"static final int MIN_VALUE", Integer::MIN_VALUE},
        {"static final int MAX_VALUE", Integer::MAX_VALUE},
        {"Integer(int)", construct<Integer, int>},
        {"byte byteValue()", &Integer::byteValue},
        {"short shortValue()", &Integer::shortValue},
        {"int intValue()", &Integer::intValue},
        {"long longValue()", &Integer::longValue},
        {"boolean equals(Object)", wrapperEquals<Integer>},
        {"int hashCode()", wrapperHashCode<Integer>},
        {"String toString()", wrapperToString<Integer>},
        {"static int parseInt(String) throws NumberFormatException", [](const String& text, Site at) { return Integer::parseInt(text, 10, at); }},
        {"static int parseInt(String, int) throws NumberFormatException", Integer::parseInt},
        {"static Integer valueOf(String) throws NumberFormatException", [](const String& text, Site at) { return Integer::valueOf(text, 10, at); }},
        {"static Integer valueOf(String, int) throws NumberFormatException", Integer::valueOf},
        {"static String toString(int)", [](int value, Site at) { return Integer::toString(value, 10, at); }},
        {"static String toString(int, int)", [](int value, int radix, Site at) { return Integer::toString(value, radix, at); }},
        {"static String toBinaryString(int)", Integer::toBinaryString},
        {"static String toHexString(int)", Integer::toHexString},
        {"static String toOctalString(int)", Integer::toOctalString},
    });
    library.add("final class java.lang.Boolean", {});
    library.add("final class java.lang.Byte", {});
    library.add("final class java.lang.Character", {});
    library.add("final class java.lang.Long", {});
    library.add("final class java.lang.Short", {});
    library.add("final class java.lang.Math", {
        {"private Math()"},
        {"static int abs(int)", [](int a) { return Math::abs(a); }},
        {"static long abs(long)", [](Long64 a) { return Math::abs(a); }},
        {"static int max(int, int)", [](int a, int b) { return Math::max(a, b); }},
        {"static long max(long, long)", [](Long64 a, Long64 b) { return Math::max(a, b); }},
        {"static int min(int, int)", [](int a, int b) { return Math::min(a, b); }},
        {"static long min(long, long)", [](Long64 a, Long64 b) { return Math::min(a, b); }},
    });
    // clang-format on
}

} // namespace palmkvm::vm
