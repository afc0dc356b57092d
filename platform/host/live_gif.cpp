#include "host/live_gif.hpp"

namespace palmkvm {

void LiveGif::add(const Shades& shades, HostTime now) {
    if (shades != last_) {
        pass(now);
        last_ = shades;
        gif_.add(last_, length_);
    }
}

void LiveGif::finish(HostTime now) {
    if (!last_.empty()) {
        pass(now);
        gif_.add(last_, length_);
    }
    gif_.finish();
}

void LiveGif::pass(HostTime now) {
    constexpr Micros longestStill = 3s;
    length_ += std::min(std::chrono::duration_cast<Micros>(now - changed_), longestStill);
    changed_ = now;
}

} // namespace palmkvm
