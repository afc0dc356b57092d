#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

#include <doctest/doctest.h>

#include <random>
#include <set>

using namespace kvm;

namespace {

struct Shot : Object {
    static inline int alive = 0;

    Shot() { ++alive; }
    ~Shot() override { --alive; }

    /// Not static: it stands for a method that goes on to use its fields.
    int aliveAfter(const std::function<void()>& work) const {
        work();
        return alive;
    }
};

struct Link : Shot {
    void visitReferences(ReferenceVisitor& visit) override { visit(next, grid); }

    Ref<Object> next;
    Array<Array<Ref<Object>>> grid;
    Array<int> load;
};

} // namespace

TEST_CASE("an object outlasts a method that drops the last Ref to it") {
    Ref<Shot> shot = make<Shot>();
    const int meanwhile = shot->aliveAfter([&] { shot = nullptr; });
    CHECK(meanwhile == 1);
    CHECK(Shot::alive == 0);
}

TEST_CASE("an object outlasts a method that sleeps while a handler drops it") {
    struct Game : Spotlet {
        void keyDown(int /*keyCode*/) override { shot = nullptr; }
        Ref<Shot> shot = make<Shot>();
    };
    int meanwhile = 0;
    palmkvm::test::TestDevice device([&] {
        const Ref<Game> game = make<Game>();
        game->registerSpotlet(Spotlet::NO_EVENT_OPTIONS);
        meanwhile = game->shot->aliveAfter([] { Thread::sleep(100); });
        game->unregister();
        CHECK(game->shot == nullptr);
    });
    device.type("a");
    device.runToEnd();
    CHECK(meanwhile == 1);
    CHECK(Shot::alive == 0);
}

TEST_CASE("a ring is freed once nothing else holds it, whatever it passes through") {
    Ref<Link> link = make<Link>();
    Vector vector;
    {
        const Hashtable table;
        const Ref<List> list = make<List>();
        link->grid = Array<Array<Ref<Object>>>(2, 2);
        link->grid[1][1] = vector.object();
        vector.addElement(table);
        table.put("key", Array<Ref<List>>{list});
        list->append(link);
    }
    link = nullptr;
    System::gc();
    CHECK(Shot::alive == 1);
    CHECK(cast<Hashtable>(vector.firstElement()).size() == 1);
    vector = nullptr;
    System::gc();
    CHECK(Shot::alive == 0);
}

TEST_CASE("of a random graph, exactly what its variables lead to stays") {
    std::mt19937 random(5);
    for (int round = 0; round < 50; ++round) {
        std::vector<Ref<Link>> links(30);
        std::generate(links.begin(), links.end(), make<Link>);
        const auto any = [&] { return links[random() % links.size()]; };
        for (const Ref<Link>& link : links) {
            link->next = any();
            link->grid = random() % 4 == 0   ? Array<Array<Ref<Object>>>{{any(), nullptr}}
                         : random() % 4 == 0 ? any()->grid
                                             : nullptr;
        }
        const Array<Array<Ref<Object>>> heldArray{{any(), nullptr}};
        const Ref<Link> heldLink = any();

        std::set<const Link*> reached;
        const std::function<void(const Ref<Object>&)> reach = [&](const Ref<Object>& object) {
            if (const Ref<Link> link = cast<Link>(object); reached.insert(link.get()).second) {
                reach(link->next);
                reach(link->grid ? link->grid[0][0] : link->next);
            }
        };
        reach(heldLink);
        reach(heldArray[0][0]);
        links.clear();
        System::gc();
        REQUIRE(Shot::alive == std::ssize(reached));
    }
    System::gc();
    CHECK(Shot::alive == 0);
}

TEST_CASE("dead rings make room before OutOfMemoryError") {
    for (int i = 0; i < 100; ++i) {
        const Ref<Link> link = make<Link>();
        link->next = link;
        link->load = Array<int>(10'000);
    }
    CHECK(Shot::alive < 10);
    System::gc();
}

TEST_CASE(
    "a leak of objects ends in OutOfMemoryError, and a long list is freed without recursion") {
    struct Fat : Link {
        std::array<char, 4000> bytes{};
    };
    Ref<Object> list;
    const auto leak = [&] {
        while (true) {
            const Ref<Fat> node = make<Fat>();
            node->next = std::exchange(list, node);
        }
    };
    CHECK_THROWS_WITH(leak(),
                      "OutOfMemoryError: objects and text have reached their limit of 256 MB");
    list = nullptr;
    CHECK(Shot::alive == 0);
}
