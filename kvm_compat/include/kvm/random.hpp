#pragma once

#include <kvm/object.hpp>

namespace kvm {

/// Java's 48-bit generator, number for number. Copies share one sequence, as Java's references do.
/// There is no `nextInt(n)`, as KVM had none.
class Random {
public:
    /// Seeded from the device's clock.
    Random();
    explicit Random(std::int64_t seed);

    void setSeed(std::int64_t seed, Site site = Site::here()) const;
    int nextInt(Site site = Site::here()) const;
    std::int64_t nextLong(Site site = Site::here()) const;

private:
    struct Generator;
    Ref<Generator> generator_;
};

} // namespace kvm
