#include "runtime.hpp"

#include <kvm/random.hpp>

namespace kvm {

struct Random::Generator : Object {
    static constexpr std::uint64_t multiplier = 0x5DEECE66D, increment = 11;
    static constexpr std::uint64_t mask = (std::uint64_t{1} << 48) - 1;

    void seed(std::int64_t value) {
        state = (static_cast<std::uint64_t>(value) ^ multiplier) & mask;
    }
    int next() {
        state = (state * multiplier + increment) & mask;
        return static_cast<int>(state >> 16);
    }

    std::uint64_t state = 0;
};

Random::Random() : Random(detail::machine().clock().count()) {}

Random::Random(std::int64_t seed) : generator_(make<Generator>()) {
    generator_->seed(seed);
}

void Random::setSeed(std::int64_t seed, Site site) const {
    detail::chargeCall(site);
    generator_->seed(seed);
}

int Random::nextInt(Site site) const {
    detail::chargeCall(site);
    return generator_->next();
}

std::int64_t Random::nextLong(Site site) const {
    detail::chargeCall(site);
    const auto high = static_cast<std::uint64_t>(generator_->next());
    return static_cast<std::int64_t>((high << 32) + static_cast<std::uint64_t>(generator_->next()));
}

} // namespace kvm
