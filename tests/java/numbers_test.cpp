#include "support/print_string.hpp"

#include <kvm/kvm.hpp>

#include <random>

using namespace kvm;

TEST_CASE("parseInt takes what Java's did, and nothing else") {
    CHECK(Integer::parseInt("-2147483648") == Integer::MIN_VALUE);
    CHECK(Integer::parseInt("007") == 7);
    CHECK(Integer::parseInt("fF", 16) == 255);
    CHECK(Integer::valueOf("300").byteValue() == 44);
    CHECK(Long::parseLong("9223372036854775807") == Long::MAX_VALUE);
    for (const char* bad : {"", "-", "+1", " 1", "1 ", "1.0", "0x1", "é"}) {
        CHECK_THROWS_AS(Integer::parseInt(bad), NumberFormatException);
    }
    CHECK_THROWS_AS(Integer::parseInt(nullptr), NumberFormatException);
    CHECK_THROWS_AS(Integer::parseInt("1", 37), NumberFormatException);
    CHECK_THROWS_WITH(Integer::parseInt("2147483648"),
                      "NumberFormatException: \"2147483648\" is out of range");
}

TEST_CASE("numbers are spelt in any radix, and read back") {
    CHECK(Integer::toHexString(-1) == "ffffffff");
    CHECK(Integer::toOctalString(8) == "10");
    CHECK(Integer::toBinaryString(5) == "101");
    CHECK(Integer::toString(-255, 16) == "-ff");
    CHECK(Integer::toString(12, 99) == "12");
    CHECK(Long::toString(Long::MIN_VALUE, 2).length() == 65);
    std::mt19937 random(2);
    for (int i = 0; i < 1000; ++i) {
        const int value = static_cast<int>(random());
        const int radix = 2 + i % 35;
        REQUIRE(Integer::parseInt(Integer::toString(value, radix), radix) == value);
    }
}

TEST_CASE("Math and ushr widen as Java does") {
    static_assert(ushr(-1, 1) == Integer::MAX_VALUE);
    static_assert(ushr(-1, 32) == -1);
    static_assert(ushr(byte{-1}, 28) == 15);
    static_assert(ushr(std::int64_t{-1}, 60) == 15);
    static_assert(Math::abs(Integer::MIN_VALUE) == Integer::MIN_VALUE);
    static_assert(Math::abs(byte{-128}) == 128);
    static_assert(Math::max(1, std::int64_t{1} << 40) == std::int64_t{1} << 40);
    const Array<short> words{-3, 2};
    CHECK(Math::min(words[0], words[1]) == -3);
    CHECK(Math::max(words[0], 1) == 1);
    CHECK(Math::abs(words[0]) == 3);
    CHECK(ushr(words[0], 16) == 0xFFFF);
}

TEST_CASE("Character knows the letters of ASCII alone") {
    CHECK(Character::isDigit('7'));
    CHECK_FALSE(Character::isDigit('a'));
    CHECK(Character::digit('F', 16) == 15);
    CHECK(Character::digit('8', 8) == -1);
    CHECK(Character::toUpperCase(u'é') == u'é');
    CHECK(Character::toUpperCase(u'÷') == u'÷');
    CHECK(Character::toUpperCase('A') == 'A');
    CHECK_FALSE(Character::isLowerCase(u'ß'));
    CHECK(Character::isUpperCase('Q'));
    CHECK_FALSE(Character::isUpperCase('1'));
}
