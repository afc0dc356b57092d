#pragma once

#include "host/capture.hpp"
#include "host/pacer.hpp"

namespace palmkvm {

/// Films the LCD as it is seen, slow motion and rewinding included. A still of more than a few
/// seconds, such as a pause, is cut short.
class Film {
public:
    Film(std::filesystem::path path, PictureStyle style)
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

/// A file in `folder` that is not there yet, named for the game and the time. Makes the folder.
std::filesystem::path newCapturePath(const std::filesystem::path& folder, std::string_view game,
                                     std::string_view ending);

} // namespace palmkvm
