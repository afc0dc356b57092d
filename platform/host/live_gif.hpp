#pragma once

#include "host/capture.hpp"
#include "replay/run/host_clock.hpp"

namespace palmkvm {

/// Records the LCD as it is seen, slow motion and rewinding included. A still of more than a few
/// seconds, such as a pause, is cut short.
class LiveGif {
public:
    LiveGif(std::filesystem::path path, PictureStyle style)
        : path_(std::move(path)), gif_(path_, style) {}

    const std::filesystem::path& path() const { return path_; }
    void add(const Shades& shades, HostTime now);
    void finish(HostTime now);

private:
    void pass(HostTime now);

    std::filesystem::path path_;
    GifWriter gif_;
    Shades last_;
    HostTime changed_;
    Micros length_{};
};

} // namespace palmkvm
