#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

using namespace kvm;

struct Node : Object {
    Node(int& count, Ref<Node>& self) : alive(count) {
        ++alive;
        self = this;
    }
    ~Node() override { --alive; }
    int& alive;
};

TEST_CASE("an object lives as long as a Ref to it, even one made in its constructor") {
    int alive = 0;
    Ref<Node> kept;
    make<Node>(alive, kept);
    CHECK(alive == 1);
    Ref<Object> base = kept;
    CHECK((cast<Node>(base) == kept));
    CHECK_THROWS_AS(cast<Thread>(base), ClassCastException);
    kept = nullptr;
    CHECK(alive == 1);
    base = nullptr;
    CHECK(alive == 0);
    CHECK_THROWS_AS(*kept, NullPointerException);
}

TEST_CASE("arrays are shared, zeroed, checked and nullable") {
    const Array<int> numbers(3);
    Array<int> same = numbers;
    same[1] = 7;
    CHECK(numbers[0] + numbers[1] == 7);
    CHECK_THROWS_WITH(numbers[3],
                      "ArrayIndexOutOfBoundsException: index 3 in an Array of length 3");
    CHECK_THROWS_AS(numbers[-1], ArrayIndexOutOfBoundsException);
    CHECK_THROWS_AS(Array<int>(-1), NegativeArraySizeException);
    same = nullptr;
    CHECK_THROWS_AS(same[0], NullPointerException);
    CHECK_THROWS_AS(same.length(), NullPointerException);
}

TEST_CASE("arrays nest, and shorts wrap") {
    const Array<Array<short>> grid(2, 3);
    grid[1][2] = 32767;
    CHECK(grid[1][2]++ == 32767);
    grid[0][grid[0][0]] = grid[1][2];
    grid[0][0] >>= 14;
    CHECK(grid[0][0] == -2);
}

TEST_CASE("arraycopy copies overlapping ranges, and nothing when out of bounds") {
    const Array<String> words{"a", "b", "c"};
    System::arraycopy(words, 0, words, 1, 2);
    CHECK_THROWS_AS(System::arraycopy(words, 2, words, 0, 2), ArrayIndexOutOfBoundsException);
    CHECK((words[0] + words[1] + words[2]).utf8() == "aab");
}

TEST_CASE("the heap holds 256 KB, and freeing an array gives its room back") {
    Array<byte> most(200 * 1024);
    CHECK_THROWS_AS(Array<int>(15 * 1024), OutOfMemoryError);
    CHECK_THROWS_AS(Array<int>(INT32_MAX), OutOfMemoryError);
    most = nullptr;
    CHECK(Array<int>(60 * 1024).length() == 60 * 1024);
}

TEST_CASE("an access costs device time, and a write counts only where a Bitmap views it") {
    TestDevice device([] {
        const Array<short> plain(9);
        const Array<short> viewed(9);
        const Bitmap bitmap(viewed);
        plain[0] = 1;
        viewed[8] = viewed[7];
        System::arraycopy(plain, 1, viewed, 0, 5);
    });
    const ObservedFrame& frame = device.step();
    CHECK(frame.bitmapWrites == 6);
    CHECK(frame.arrays() == 3 * 60us + 100us + 5 * 4us);
}

TEST_CASE("Random gives Java's numbers") {
    const Random random(42);
    CHECK(random.nextInt() == -1170105035);
    CHECK(Random(random).nextInt() == 234785527);
    CHECK(random.nextInt() == -1360544799);
    random.setSeed(42);
    CHECK(random.nextLong() == -5025562857975149833);
}

} // namespace
} // namespace palmkvm::test
