#pragma once

// Screenshots and animated GIFs. None of this needs a window or a display, and all of it throws
// std::runtime_error, naming the file and the cause.

#include "handheld/lcd.hpp"
#include "handheld/look.hpp"

#include <filesystem>
#include <memory>

namespace palmkvm {

struct PictureStyle {
    Look look = Look::plain;
    int scale = 1;
};

/// 160x160 in plain black and white, as PNG or PBM by the path's ending.
void saveScreenshot(const Surface& screen, const std::filesystem::path& path);
Bytes pngOf(const Shades& shades, PictureStyle style);
void savePng(const Shades& shades, const std::filesystem::path& path, PictureStyle style);

/// Whether a file that begins so is one that `saveScreenshot` or a GifWriter has made.
/// The palettes are like no drawing program's, which tells them from art.
bool beginsAsScreenshot(std::string_view beginning);
bool beginsAsGifOfRun(std::string_view beginning);

/// Writes an animation as it goes, in constant memory. It plays at the device's speed.
class GifWriter {
public:
    explicit GifWriter(const std::filesystem::path& path, PictureStyle style = {});
    /// Finishes the file if `finish` has not, but reports nothing.
    ~GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// The picture is on show from `deviceTime`, which never goes back.
    void add(const Surface& screen, Micros deviceTime);
    void add(const Shades& shades, Micros deviceTime);
    /// Nothing may be added afterwards.
    void finish();

private:
    class File;

    std::unique_ptr<File> file_;
    Shades showing_; ///< Not written until it is known how long it lasts.
    Micros since_{};
    Micros latest_{};
};

} // namespace palmkvm
