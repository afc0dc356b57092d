#include "support/print_string.hpp"

#include <kvm/kvm.hpp>

#include <algorithm>
#include <random>

using namespace kvm;

namespace {

struct Ball : Object {};

int numberIn(const Ref<Object>& object) {
    return cast<Integer>(object).intValue();
}

String joined(const Enumeration& strings) {
    String text = "";
    while (strings.hasMoreElements()) {
        text += cast<String>(strings.nextElement());
    }
    return text;
}

} // namespace

TEST_CASE("a Vector holds objects and boxed values, and cast takes them out") {
    const Ref<Ball> ball = make<Ball>();
    const Array<int> scores{1, 2};
    const Vector vector;
    vector.addElement(ball);
    vector.addElement("text");
    vector.addElement(Integer(3));
    vector.addElement(scores);
    vector.addElement(String());
    vector.addElement(Stack());

    CHECK(cast<Ball>(vector.firstElement()) == ball);
    CHECK(cast<String>(vector.elementAt(1)) == "text");
    CHECK(cast<Array<int>>(vector.elementAt(3)) == scores);
    CHECK(cast<String>(vector.elementAt(4)) == nullptr);
    CHECK(cast<Stack>(vector.lastElement()).empty());
    CHECK(instanceOf<Integer>(vector.elementAt(2)));
    CHECK_FALSE(instanceOf<String>(vector.elementAt(0)));
    CHECK_THROWS_WITH(cast<String>(vector.elementAt(2)),
                      "ClassCastException: Integer is not a String");
    CHECK_THROWS_AS(cast<Ball>(vector.elementAt(1)), ClassCastException);
    CHECK_THROWS_AS(cast<Integer>(vector.elementAt(4)).intValue(), NullPointerException);

    CHECK(vector.indexOf(ball.get()) == 0);
    CHECK(vector.indexOf(String("te") + "xt") == 1);
    CHECK(vector.indexOf(nullptr) == 4);
    CHECK_FALSE(vector.contains(make<Ball>()));
    CHECK_FALSE(vector.contains(Array<int>{1, 2}));
}

TEST_CASE("a Vector does what a plain list does") {
    std::mt19937 random(3);
    const Vector vector(0);
    std::vector<int> model;
    for (int step = 0; step < 3000; ++step) {
        const int value = static_cast<int>(random() % 20);
        const int index = static_cast<int>(random() % (model.size() + 1));
        const auto found = std::find(model.begin(), model.end(), value);
        if (const auto choice = random() % 5; choice < 2 || index == std::ssize(model)) {
            vector.insertElementAt(Integer(value), index);
            model.insert(model.begin() + index, value);
        } else if (choice == 2) {
            vector.setElementAt(Integer(value), index);
            model[index] = value;
        } else if (choice == 3) {
            vector.removeElementAt(index);
            model.erase(model.begin() + index);
        } else if (vector.removeElement(Integer(value))) {
            model.erase(found);
        }
        REQUIRE(vector.size() == std::ssize(model));
        REQUIRE(vector.lastIndexOf(Integer(value)) ==
                model.rend() - std::find(model.rbegin(), model.rend(), value) - 1);
    }
    const Array<Ref<Object>> copy(vector.size());
    vector.copyInto(copy);
    for (int i = 0; i < copy.length(); ++i) {
        CHECK(numberIn(copy[i]) == model[i]);
    }
}

TEST_CASE("a Vector grows as Java's does, within the heap") {
    const Vector vector(2, 3);
    vector.setSize(3);
    CHECK(vector.capacity() == 5);
    CHECK(vector.lastElement() == nullptr);
    vector.trimToSize();
    CHECK(vector.capacity() == 3);
    CHECK_THROWS_AS(vector.ensureCapacity(100'000), OutOfMemoryError);
    CHECK_THROWS_WITH(vector.elementAt(3),
                      "ArrayIndexOutOfBoundsException: index 3 in a Vector of size 3");
    vector.removeAllElements();
    CHECK_THROWS_AS(vector.firstElement(), NoSuchElementException);
    CHECK_THROWS_AS(vector.elements().nextElement(), NoSuchElementException);
    CHECK_THROWS_AS(Vector(nullptr).size(), NullPointerException);
}

TEST_CASE("Runtime tells how much of the heap is free") {
    const std::int64_t before = Runtime::getRuntime().freeMemory();
    const Vector vector(100);
    CHECK(before - Runtime::getRuntime().freeMemory() == 12 + 100 * 4);
    CHECK(Runtime::getRuntime().totalMemory() == 256 * 1024);
}

TEST_CASE("an element's destructor finds its Vector in order") {
    struct Successor : Object {
        explicit Successor(const Vector& home) : vector(home) {}
        ~Successor() override { vector.addElement("heir"); }
        const Vector& vector;
    };
    const Vector vector(1);
    vector.addElement(make<Successor>(vector));
    vector.addElement(make<Successor>(vector));
    vector.removeElementAt(0);
    vector.removeAllElements();
    CHECK(joined(vector.elements()) == "heir");
}

TEST_CASE("a Stack gives back the last thing first") {
    const Stack stack;
    stack.push("a");
    stack.push("b");
    CHECK(stack.search("a") == 2);
    CHECK(cast<String>(stack.peek()) == "b");
    CHECK(cast<String>(stack.pop()) == "b");
    CHECK(cast<String>(stack.pop()) == "a");
    CHECK_THROWS_AS(stack.pop(), EmptyStackException);
}

TEST_CASE("a Hashtable finds keys by value, and lists them in the order added") {
    const Hashtable table;
    const Ref<Ball> ball = make<Ball>();
    for (const char* key : {"z", "a", "m"}) {
        CHECK(table.put(key, String(key) + 1) == nullptr);
    }
    CHECK(cast<String>(table.put("a", "A")) == "a1");
    CHECK(cast<String>(table.remove("z")) == "z1");
    CHECK(joined(table.keys()) == "am");
    CHECK(joined(table.elements()) == "Am1");
    table.put(ball, Integer(1));
    table.put(Integer(1), ball);
    CHECK(numberIn(table.get(ball)) == 1);
    CHECK(table.containsKey(Integer(1)));
    CHECK_FALSE(table.containsKey(Long(1)));
    CHECK(table.contains("m1"));
    CHECK_THROWS_AS(table.put("k", nullptr), NullPointerException);
    CHECK(table.size() == 4);
    table.clear();
    CHECK(table.get("a") == nullptr);
}
