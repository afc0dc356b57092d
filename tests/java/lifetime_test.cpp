#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

#include <doctest/doctest.h>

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
