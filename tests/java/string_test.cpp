#include "support/print_string.hpp"
#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

#include <random>

using namespace kvm;
using namespace std::chrono_literals;

namespace {

struct Named : Object {
    String toString() const { return "named"; }
};

} // namespace

TEST_CASE("+ spells its other side as Java does") {
    const String s = "s";
    CHECK(String("Score: ") + 12 == "Score: 12");
    CHECK(s + 1 + 2 == "s12");
    CHECK(1 + 2 + s == "3s");
    CHECK(0 + s + 0 == "0s0");
    CHECK('a' + s + 'b' + u'é' == "asbé");
    CHECK("a" + s + true + nullptr + String() == "astruenullnull");
    CHECK(s + byte{-1} + short{-2} + Array<short>{7}[0] == "s-1-27");
    CHECK(s + INT64_MIN + 5LL + std::size_t{6} == "s-922337203685477580856");
    CHECK(s + Integer(4) + StringBuffer("b") + make<Named>() + Ref<Named>() == "s4bnamednull");
    CHECK(s + Exception("x") == "sjava.lang.Exception: x");
    CHECK(s + static_cast<char>(0x80) == "s€");
    CHECK(String() + 1 == "null1");
    static_assert(!detail::Printable<int*>);
}

TEST_CASE("a String never changes with one that shares its characters") {
    std::mt19937 random(1);
    std::vector<String> strings(6, "");
    std::vector<std::string> model(6);
    for (int step = 0; step < 5000; ++step) {
        const std::size_t to = random() % 6;
        const std::size_t from = random() % 6;
        const int size = static_cast<int>(model[from].size());
        if (const auto choice = random() % 4; choice == 0 || size > 200) {
            const int begin = static_cast<int>(random() % (size + 1));
            const int count = static_cast<int>(random() % (size - begin + 1)) % 100;
            strings[to] = strings[from].substring(begin, begin + count);
            model[to] = model[from].substr(begin, count);
        } else if (choice == 1) {
            strings[to] += strings[from];
            model[to] += model[from];
        } else {
            strings[to] = strings[from] + step;
            model[to] = model[from] + std::to_string(step);
        }
        REQUIRE(std::equal(model.begin(), model.end(), strings.begin()));
    }
}

TEST_CASE("== compares text, and isSameAs tells apart the Strings that Java would") {
    const String made = String("a") + "b";
    const String longer = made + "c"; // which shares its characters
    for (const String& other : {String("ab"), made + "", longer.substring(0, 2), made.intern()}) {
        CHECK(other == made);
        CHECK_FALSE(other.isSameAs(made));
    }
    CHECK(made.trim().isSameAs(made));
    CHECK(made.intern().isSameAs("ab"));
    CHECK_FALSE(String("ab").isSameAs("ba"));
    CHECK_FALSE(String("").isSameAs(nullptr));
    CHECK(String().isSameAs(nullptr));
}

TEST_CASE("a String built a piece at a time moves its characters seldom") {
    String text = "";
    int moves = 0;
    for (int i = 0; i < 100'000; ++i) {
        const String before = text;
        text = text + 'x';
        moves += before.chars().data() != text.chars().data() ? 1 : 0;
    }
    CHECK(text.length() == 100'000);
    CHECK(moves < 20);
}

TEST_CASE("a String that doubles for ever runs out of memory") {
    String text = "x";
    const auto grow = [&] {
        for (;;) {
            text += text;
        }
    };
    CHECK_THROWS_AS(grow(), OutOfMemoryError);
    CHECK(text.length() == String::lengthLimit);
}

TEST_CASE("Strings are searched and compared as in Java") {
    const String s = "banana é";
    CHECK(s.length() == 8);
    CHECK(s.charAt(7) == u'é');
    CHECK(s.indexOf('a') == 1);
    CHECK(s.indexOf('a', 2) == 3);
    CHECK(s.indexOf('\xE9') == 7);
    CHECK(s.indexOf("nan", -5) == 2);
    CHECK(s.indexOf("", 99) == 8);
    CHECK(s.indexOf('z') == -1);
    CHECK(s.lastIndexOf('a') == 5);
    CHECK(s.lastIndexOf("an", 2) == 1);
    CHECK(s.lastIndexOf('b', -1) == -1);
    CHECK(s.startsWith("nan", 2));
    CHECK_FALSE(s.startsWith("", 9));
    CHECK(s.endsWith(" é"));
    CHECK(s.regionMatches(true, 2, "xNAN", 1, 3));
    CHECK_FALSE(s.regionMatches(false, 2, "xNAN", 1, 3));
    CHECK_FALSE(s.regionMatches(true, 2, "xNAN", 1, 4));
    CHECK(s.equalsIgnoreCase("BANANA é"));
    CHECK(s.equals("banana é"));
    CHECK_FALSE(String("").equals(nullptr));
    CHECK(s.compareTo("bandana") == 'a' - 'd');
    CHECK(s.compareTo("ban") == 5);
    CHECK(String("hello").hashCode() == 99162322);
}

TEST_CASE("Strings are cut and converted as in Java") {
    const String s = " \tÀb×ÿ€\n";
    CHECK(s.trim() == "Àb×ÿ€");
    CHECK(s.trim().toUpperCase() == "ÀB×ÿ€");
    CHECK(s.trim().toLowerCase() == "Àb×ÿ€");
    CHECK(s.substring(2, 4).concat("!").replace('b', 'c') == "Àc!");
    CHECK(s.substring(8) == "");
    CHECK(String(s.getBytes()) == s);
    CHECK(s.getBytes()[6] == -128);
    CHECK(String(String("a→").getBytes()) == "a?");
    CHECK(String(s.toCharArray(), 2, 2) == "Àb");
    CHECK(String(Array<char>{'o', 'k'}) == "ok");
    const Array<char16_t> letters{u'x', u'x', u'x'};
    s.getChars(2, 4, letters, 1);
    CHECK(String(letters) == "xÀb");
}

TEST_CASE("half a surrogate pair is written as U+FFFD, and swallows nothing") {
    const String pair = "\U0001F600";
    CHECK(pair.utf8() == "\U0001F600");
    CHECK(pair.substring(0, 1).utf8() == "\uFFFD");
    CHECK((pair.substring(0, 1) + '\n' + pair.substring(1) + ' ').utf8() == "\uFFFD\n\uFFFD ");
}

TEST_CASE("a bad index or a null String throws Java's exception") {
    const String s = "abc";
    CHECK_THROWS_WITH(s.charAt(3), "StringIndexOutOfBoundsException: index 3 in text of length 3");
    CHECK_THROWS_AS(s.substring(2, 1), StringIndexOutOfBoundsException);
    CHECK_THROWS_AS(s.substring(-1), StringIndexOutOfBoundsException);
    CHECK_THROWS_AS(String(s.getBytes(), 2, INT32_MAX), StringIndexOutOfBoundsException);
    CHECK_THROWS_AS(s.getChars(0, 3, Array<char16_t>(2), 0), ArrayIndexOutOfBoundsException);
    CHECK_THROWS_AS(String().length(), NullPointerException);
    CHECK_THROWS_AS(String().equals("a"), NullPointerException);
    CHECK_THROWS_AS(s.concat(nullptr), NullPointerException);
}

TEST_CASE("copies of a StringBuffer share one text") {
    const StringBuffer buffer;
    const StringBuffer same = buffer; // NOLINT(performance-unnecessary-copy-initialization)
    same.append("x=").append(42).append('!').insert(0, true);
    CHECK(buffer.toString() == "truex=42!");
    buffer.deleteRange(0, 4).deleteCharAt(1).reverse().setCharAt(0, '?');
    CHECK(same.toString() == "?24x");
    buffer.setLength(5);
    CHECK(buffer.charAt(4) == 0);
    CHECK(buffer.deleteRange(1, 99).length() == 1);
    CHECK(buffer.capacity() == 16);
    buffer.ensureCapacity(17);
    CHECK(buffer.capacity() == 34);
    CHECK_THROWS_AS(buffer.insert(2, "x"), StringIndexOutOfBoundsException);
    CHECK_THROWS_AS(buffer.setLength(INT32_MAX), OutOfMemoryError);
    CHECK_THROWS_WITH(StringBuffer(nullptr).length(),
                      "NullPointerException: use of a null StringBuffer");
}

TEST_CASE("a named method costs a call, and joining and Math cost nothing") {
    palmkvm::test::TestDevice device([] {
        const palmkvm::Machine& machine = *palmkvm::Machine::instance();
        const String text = String("n=") + Math::max(1, 2);
        CHECK(machine.now() == 0us);
        Integer::parseInt(text.substring(2));
        StringBuffer().append(text);
        Vector().addElement(text);
        CHECK(machine.now() == 400us);
    });
    device.runToEnd();
    CHECK(device.ended());
}
