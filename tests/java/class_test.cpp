#include "support/print_string.hpp"
#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

using namespace kvm;

namespace {

struct Pong : Spotlet {};
KVM_CLASS(Pong);

namespace other {
struct Pong : Spotlet {};
} // namespace other
KVM_CLASS(other::Pong);

} // namespace

TEST_CASE("an object is made by its class's name, with or without Java's package") {
    CHECK(instanceOf<Pong>(Class::forName("Pong").newInstance()));
    CHECK(instanceOf<Pong>(Class::forName("com.example.Pong").newInstance()));
    CHECK(instanceOf<other::Pong>(Class::forName("other.Pong").newInstance()));
    CHECK(Class::forName("a.Pong").getName() == "a.Pong");
}

TEST_CASE("an unknown class throws, and the log gives the cure") {
    palmkvm::test::TestDevice device(
        [] { CHECK_THROWS_AS(Class::forName("com.example.Ping"), ClassNotFoundException); });
    device.runToEnd();
    CHECK(device.machine().output().log.at(0).text ==
          "no class is named \"com.example.Ping\": add KVM_CLASS(Ping); after its definition\n");
}
