// The wrappers, and Math.

#include "vm/library/packages.hpp"

#include <kvm/math.hpp>
#include <kvm/wrappers.hpp>

// NOLINTBEGIN(performance-unnecessary-value-param): the library's signatures
namespace palmkvm::vm {
namespace {

template <class Wrapper>
bool wrapperEquals(const Wrapper& self, JavaObject* other, Site at) {
    return self.equals(holds<Wrapper>(other) ? other->value<Wrapper>() : Wrapper(nullptr), at);
}

template <class Wrapper>
int wrapperHash(const Wrapper& self, Site at) {
    return self.hashCode(at);
}

template <class Wrapper>
String wrapperText(const Wrapper& self, Site at) {
    return self.toString(at);
}

template <auto parse>
auto decimal(const String& text, Site at) {
    return parse(text, 10, at);
}

} // namespace

void bindNumbers(Library& library) {
    using kvm::Boolean, kvm::Byte, kvm::Character, kvm::Integer, kvm::Long, kvm::Math, kvm::Short;
    // clang-format off
    library.add<Boolean>("final class java.lang.Boolean", {
        {"Boolean(boolean)", construct<Boolean, bool>},
        {"boolean booleanValue()", &Boolean::booleanValue},
        {"boolean equals(Object)", wrapperEquals<Boolean>},
        {"int hashCode()", wrapperHash<Boolean>},
        {"String toString()", wrapperText<Boolean>},
    });
    library.add<Byte>("final class java.lang.Byte", {
        {"static final byte MIN_VALUE", Byte::MIN_VALUE},
        {"static final byte MAX_VALUE", Byte::MAX_VALUE},
        {"Byte(byte)", construct<Byte, byte>},
        {"byte byteValue()", &Byte::byteValue},
        {"boolean equals(Object)", wrapperEquals<Byte>},
        {"int hashCode()", wrapperHash<Byte>},
        {"String toString()", wrapperText<Byte>},
        {"static byte parseByte(String) throws NumberFormatException", decimal<Byte::parseByte>},
        {"static byte parseByte(String, int) throws NumberFormatException", &Byte::parseByte},
    });
    library.add<Short>("final class java.lang.Short", {
        {"static final short MIN_VALUE", Short::MIN_VALUE},
        {"static final short MAX_VALUE", Short::MAX_VALUE},
        {"Short(short)", construct<Short, short>},
        {"short shortValue()", &Short::shortValue},
        {"boolean equals(Object)", wrapperEquals<Short>},
        {"int hashCode()", wrapperHash<Short>},
        {"String toString()", wrapperText<Short>},
        {"static short parseShort(String) throws NumberFormatException", decimal<Short::parseShort>},
        {"static short parseShort(String, int) throws NumberFormatException", &Short::parseShort},
    });
    library.add<Integer>("final class java.lang.Integer", {
        {"static final int MIN_VALUE", Integer::MIN_VALUE},
        {"static final int MAX_VALUE", Integer::MAX_VALUE},
        {"Integer(int)", construct<Integer, int>},
        {"int intValue()", &Integer::intValue},
        {"boolean equals(Object)", wrapperEquals<Integer>},
        {"int hashCode()", wrapperHash<Integer>},
        {"String toString()", wrapperText<Integer>},
        {"static int parseInt(String) throws NumberFormatException", decimal<Integer::parseInt>},
        {"static int parseInt(String, int) throws NumberFormatException", &Integer::parseInt},
        {"static Integer valueOf(String) throws NumberFormatException", decimal<Integer::valueOf>},
        {"static Integer valueOf(String, int) throws NumberFormatException", &Integer::valueOf},
        {"byte byteValue()", &Integer::byteValue},
        {"short shortValue()", &Integer::shortValue},
        {"long longValue()", &Integer::longValue},
        {"static String toString(int)", [](int n, Site at) { return Integer::toString(n, 10, at); }},
        {"static String toString(int, int)", [](int n, int radix, Site at) { return Integer::toString(n, radix, at); }},
        {"static String toBinaryString(int)", &Integer::toBinaryString},
        {"static String toOctalString(int)", &Integer::toOctalString},
        {"static String toHexString(int)", &Integer::toHexString},
    });
    library.add<Long>("final class java.lang.Long", {
        {"static final long MIN_VALUE", Long::MIN_VALUE},
        {"static final long MAX_VALUE", Long::MAX_VALUE},
        {"Long(long)", construct<Long, Long64>},
        {"long longValue()", &Long::longValue},
        {"boolean equals(Object)", wrapperEquals<Long>},
        {"int hashCode()", wrapperHash<Long>},
        {"String toString()", wrapperText<Long>},
        {"static long parseLong(String) throws NumberFormatException", decimal<Long::parseLong>},
        {"static long parseLong(String, int) throws NumberFormatException", &Long::parseLong},
        {"static String toString(long)", [](Long64 n, Site at) { return Long::toString(n, 10, at); }},
        {"static String toString(long, int)", [](Long64 n, int radix, Site at) { return Long::toString(n, radix, at); }},
    });
    library.add<Character>("final class java.lang.Character", {
        {"static final char MIN_VALUE", Character::MIN_VALUE},
        {"static final char MAX_VALUE", Character::MAX_VALUE},
        {"Character(char)", construct<Character, char16_t>},
        {"char charValue()", &Character::charValue},
        {"boolean equals(Object)", wrapperEquals<Character>},
        {"int hashCode()", wrapperHash<Character>},
        {"String toString()", wrapperText<Character>},
        {"static final int MIN_RADIX", Character::MIN_RADIX},
        {"static final int MAX_RADIX", Character::MAX_RADIX},
        {"static int digit(char, int)", &Character::digit},
        {"static boolean isDigit(char)", &Character::isDigit},
        {"static boolean isLowerCase(char)", &Character::isLowerCase},
        {"static boolean isUpperCase(char)", &Character::isUpperCase},
        {"static char toLowerCase(char)", &Character::toLowerCase},
        {"static char toUpperCase(char)", &Character::toUpperCase},
    });
    library.add("final class java.lang.Math", {
        {"static int abs(int)", Math::abs<int>},
        {"static int min(int, int)", Math::min<int, int>},
        {"static int max(int, int)", Math::max<int, int>},
        {"static long abs(long)", Math::abs<Long64>},
        {"static long min(long, long)", Math::min<Long64, Long64>},
        {"static long max(long, long)", Math::max<Long64, Long64>},
    });
    // clang-format on
}

} // namespace palmkvm::vm
// NOLINTEND(performance-unnecessary-value-param)
