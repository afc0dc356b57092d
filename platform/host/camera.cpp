#include "host/camera.hpp"

#include <fmt/chrono.h>

namespace palmkvm {

namespace fs = std::filesystem;

void Film::add(const Shades& shades, HostTime now) {
    if (shades != last_) {
        pass(now);
        last_ = shades;
        gif_.add(last_, length_);
    }
}

void Film::finish(HostTime now) {
    if (!last_.empty()) {
        pass(now);
        gif_.add(last_, length_);
    }
    gif_.finish();
}

void Film::pass(HostTime now) {
    constexpr Micros longestStill = 3s;
    length_ += std::min(std::chrono::duration_cast<Micros>(now - changed_), longestStill);
    changed_ = now;
}

fs::path newCapturePath(const fs::path& folder, std::string_view game, std::string_view ending) {
    fs::create_directories(folder);
    const std::string stem =
        fmt::format("{}-{:%Y%m%d-%H%M%S}", game, fmt::localtime(std::time(nullptr)));
    fs::path path = folder / fmt::format("{}{}", stem, ending);
    for (int copy = 2; fs::exists(path); ++copy) {
        path = folder / fmt::format("{}-{}{}", stem, copy, ending);
    }
    return path;
}

} // namespace palmkvm
