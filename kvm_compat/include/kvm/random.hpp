#pragma once

#include <kvm/object.hpp>

namespace kvm {

namespace detail {

/// `Random::Body`, to derive from where Java extends Random.
class RandomBody : public virtual Object {
public:
    static constexpr const char* className = "Random";

    RandomBody();
    explicit RandomBody(std::int64_t seed) { RandomBody::setSeed(seed); }

    virtual void setSeed(std::int64_t seed);
    virtual int nextInt() { return next(32); }
    virtual std::int64_t nextLong();

protected:
    /// Steps the generator, and gives its top `bits` bits.
    virtual int next(int bits);

private:
    std::uint64_t state_ = 0;
};

} // namespace detail

/// Java's 48-bit generator, number for number. Copies share one sequence, as Java's references do.
/// There is no `nextInt(n)`, as KVM had none.
class Random : public detail::Handle<detail::RandomBody> {
public:
    /// Seeded from the device's clock.
    Random();
    explicit Random(std::int64_t seed);
    template <detail::RefersTo<Body> T>
    Random(const T& body) : Handle(body) {}

    void setSeed(std::int64_t seed, Site site = Site::here()) const;
    int nextInt(Site site = Site::here()) const;
    std::int64_t nextLong(Site site = Site::here()) const;
};

} // namespace kvm
