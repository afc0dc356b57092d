#include "support/print_string.hpp"
#include "support/test_device.hpp"

#include <kvm/cldc.hpp>

using namespace kvm;

namespace {

struct Cell : Object {
    Cell(int column, int row) : x(column), y(row) {}

    bool equals(Ref<Object> other) override {
        return instanceOf<Cell>(other) && cast<Cell>(other)->x == x && cast<Cell>(other)->y == y;
    }
    int hashCode() override { return x; }
    String toString() override { return String::valueOf(x) + ':' + y; }

    int x, y;
};

struct Plain : Object {};

/// Its `equals` empties the table that is asking.
struct Saboteur : Object {
    explicit Saboteur(const Hashtable& home) : table(home) {}
    bool equals(Ref<Object> /*other*/) override { return table.clear(), true; }
    int hashCode() override { return 1; }

    const Hashtable& table;
};

} // namespace

TEST_CASE("containers call an element's own equals, hashCode and toString") {
    const Vector vector;
    vector.addElement(make<Cell>(1, 2));
    vector.addElement(nullptr);
    vector.addElement(Boolean(true));
    CHECK(vector.indexOf(make<Cell>(1, 2)) == 0);
    CHECK_FALSE(vector.contains(make<Cell>(1, 3)));
    CHECK(vector.toString() == "[1:2, null, true]");

    const Hashtable table;
    for (int i = 0; i < 200; ++i) {
        table.put(make<Cell>(i % 7, i), Integer(i));
    }
    for (int i = 1; i < 199; ++i) {
        CHECK(cast<Integer>(table.remove(make<Cell>(i % 7, i))).intValue() == i);
    }
    CHECK(table.toString() == "{0:0=0, 3:199=199}");
    CHECK(cast<Integer>(table.get("missing")) == nullptr);
}

TEST_CASE("a Hashtable survives an equals that changes it") {
    const Hashtable table;
    table.put(make<Saboteur>(table), "value");
    CHECK(table.get(make<Saboteur>(table)) == nullptr);
    CHECK(table.isEmpty());
}

TEST_CASE("an object with no methods of its own is itself alone, and has a hash code that lasts") {
    const Ref<Object> plain = make<Plain>();
    CHECK(plain->equals(plain));
    CHECK_FALSE(plain->equals(make<Plain>()));
    CHECK(plain->hashCode() == System::identityHashCode(plain));
    CHECK(plain->hashCode() != make<Plain>()->hashCode());
    CHECK(plain->toString() == "Plain@" + Integer::toHexString(plain->hashCode()));
}

TEST_CASE("boxes have Java's hash codes and class names") {
    CHECK(toObject("hello")->hashCode() == 99162322);
    CHECK(toObject(Long(-1LL << 32))->hashCode() == -1);
    CHECK(toObject(Boolean(false))->hashCode() == 1237);
    CHECK(Short(7).equals(toObject(Short(7))));
    CHECK_FALSE(Short(7).equals(toObject(Byte(7))));
    CHECK(String("a").equals(toObject("a")));
    CHECK(toObject(Stack())->getClass().toString() == "class java.util.Stack");
    CHECK(toObject(Array<Array<int>>(1))->getClass().getName() == "[[I");
    CHECK(toObject(Array<String>(1))->getClass().getName() == "[Ljava.lang.String;");
    CHECK_THROWS_AS(Byte::parseByte("128"), NumberFormatException);
}

TEST_CASE("a Class knows its relations") {
    const Class runnable = Class::forName("java.lang.Runnable");
    CHECK(runnable.isInterface());
    CHECK(runnable.isInstance(make<Caret>(1, 2, 3)));
    CHECK_FALSE(runnable.isInstance(make<Plain>()));
    CHECK(Class::of<Vector>().isAssignableFrom(Class::of<Stack>()));
    CHECK_FALSE(Class::of<Stack>().isAssignableFrom(Class::of<Vector>()));
    CHECK(cast<Vector>(Class::forName("java.util.Stack").newInstance()).isEmpty());
    CHECK_THROWS_AS(runnable.newInstance(), InstantiationException);
}

TEST_CASE("a subclass of Stack or Random is called through its handle") {
    struct Doubling : Stack::Body {
        void addElement(Ref<Object> element) override {
            Stack::Body::addElement(element);
            Stack::Body::addElement(element);
        }
    };
    const Stack stack = make<Doubling>();
    stack.push("a");
    CHECK(stack.toString() == "[a, a]");

    struct Loaded : Random::Body {
        Loaded() : Random::Body(0) {}
        int next(int bits) override { return bits; }
    };
    CHECK(Random(make<Loaded>()).nextLong() == (32LL << 32) + 32);
}

TEST_CASE("a new Thread has its maker's priority, and a Graphics variable can be assigned") {
    palmkvm::test::TestDevice device([] {
        Thread::currentThread()->setPriority(8);
        CHECK(make<Thread>()->getPriority() == 8);
        Graphics g = nullptr;
        CHECK(g == nullptr);
        g = Graphics::getGraphics();
        CHECK(g != nullptr);
    });
    device.runToEnd();
}

TEST_CASE("setRecord(-1) appends") {
    palmkvm::test::TestDevice device([] {
        Database::create(0, "Scores", 1, 2, false);
        const Database scores(2, 1, Database::READWRITE);
        CHECK(scores.setRecord(-1, Array<byte>{7}));
        CHECK(scores.getNumberOfRecords() == 1);
    });
    device.runToEnd();
}
