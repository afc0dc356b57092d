#include "runtime.hpp"

#include <kvm/random.hpp>

namespace kvm {

constexpr std::uint64_t randomMultiplier = 0x5DEECE66D, randomIncrement = 11;
constexpr std::uint64_t randomMask = (std::uint64_t{1} << 48) - 1;

detail::RandomBody::RandomBody() : RandomBody(machine().clock().count()) {}

void detail::RandomBody::setSeed(std::int64_t seed) {
    state_ = (static_cast<std::uint64_t>(seed) ^ randomMultiplier) & randomMask;
}

int detail::RandomBody::next(int bits) {
    state_ = (state_ * randomMultiplier + randomIncrement) & randomMask;
    return static_cast<int>(state_ >> ((48U - static_cast<unsigned>(bits)) & 63U));
}

std::int64_t detail::RandomBody::nextLong() {
    const auto high = static_cast<std::uint64_t>(next(32));
    return static_cast<std::int64_t>((high << 32) + static_cast<std::uint64_t>(next(32)));
}

Random::Random() : Handle(make<Body>()) {}

Random::Random(std::int64_t seed) : Handle(make<Body>(seed)) {}

void Random::setSeed(std::int64_t seed, Site site) const {
    call(site)->setSeed(seed);
}

int Random::nextInt(Site site) const {
    return call(site)->nextInt();
}

std::int64_t Random::nextLong(Site site) const {
    return call(site)->nextLong();
}

} // namespace kvm
