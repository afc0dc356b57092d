#include "host/capture.hpp"

#include "files/files.hpp"
#include "handheld/run_preview.hpp"
#include "images/encoders.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace palmkvm {

namespace fs = std::filesystem;

namespace {

constexpr int rampLevels = 16;
constexpr int shadesPerLevel = 255 / (rampLevels - 1);

/// The palette of every capture: from paper to ink.
std::vector<Color> rampOf(Look look) {
    std::vector<Color> ramp(rampLevels);
    for (int level = 0; level < rampLevels; ++level) {
        ramp[level] = info(look).color(level * shadesPerLevel);
    }
    return ramp;
}

IndexedImage imageOf(const Shades& shades, PictureStyle style) {
    const int size = screenSize * style.scale;
    IndexedImage image{size, size, rampOf(style.look), Bytes(size * size)};
    for (int y = 0; y < size; ++y) {
        const std::uint8_t* row = &shades[y / style.scale * screenSize];
        for (int x = 0; x < size; ++x) {
            image.pixels[y * size + x] = static_cast<std::uint8_t>(
                (row[x / style.scale] + shadesPerLevel / 2) / shadesPerLevel);
        }
    }
    return image;
}

bool holdsOurPalette(std::string_view beginning) {
    return std::any_of(looks.begin(), looks.end(), [&](const LookInfo& each) {
        std::string palette;
        for (const Color color : rampOf(each.look)) {
            palette.append({static_cast<char>(color.red), static_cast<char>(color.green),
                            static_cast<char>(color.blue)});
        }
        return beginning.find(palette) != std::string_view::npos;
    });
}

} // namespace

void saveScreenshot(const Surface& screen, const fs::path& path) {
    const std::string ending = path.extension();
    if (boost::iequals(ending, ".pbm")) {
        savePbm(screen, path);
    } else if (boost::iequals(ending, ".png")) {
        savePng(shadesOf(screen), path, {});
    } else {
        throw std::runtime_error(fmt::format("{} must end in .png or .pbm", path.string()));
    }
}

Bytes pngOf(const Shades& shades, PictureStyle style) {
    return encodePng(imageOf(shades, style));
}

void savePng(const Shades& shades, const fs::path& path, PictureStyle style) {
    writeAtomically(path, pngOf(shades, style));
}

bool beginsAsScreenshot(std::string_view beginning) {
    return beginsAsScreenPbm(beginning) ||
           (beginning.starts_with("\x89PNG") && holdsOurPalette(beginning));
}

bool beginsAsGifOfRun(std::string_view beginning) {
    return beginning.starts_with("GIF89a") && holdsOurPalette(beginning);
}

class GifWriter::File {
public:
    File(fs::path path, PictureStyle style)
        : path_(std::move(path)), style_(style), file_(path_, std::ios::binary),
          gif_(file_, imageOf(shadesOf({}), style), GifEncoder::Kind::loop) {
        requireWritten(file_, path_);
    }

    void write(const Shades& shades, Micros duration) {
        gif_.add(imageOf(shades, style_),
                 static_cast<std::uint16_t>(std::min<Micros::rep>(duration / tick, UINT16_MAX)));
        requireWritten(file_, path_);
    }

    void close() {
        gif_.finish();
        file_.close();
        requireWritten(file_, path_);
    }

private:
    fs::path path_;
    PictureStyle style_;
    std::ofstream file_;
    GifEncoder gif_;
};

GifWriter::GifWriter(const fs::path& path, PictureStyle style)
    : file_(std::make_unique<File>(path, style)) {}

GifWriter::~GifWriter() {
    try {
        finish();
    } catch (const std::runtime_error&) {
        // Those who want to know call finish themselves.
    }
}

void GifWriter::add(const Surface& screen, Micros deviceTime) {
    add(shadesOf(screen), deviceTime);
}

void GifWriter::add(const Shades& shades, Micros deviceTime) {
    // Browsers slow a picture that is any shorter down to 100 ms.
    constexpr Micros shortest = 20ms;
    latest_ = tickBefore(deviceTime);
    if (showing_.empty()) {
        since_ = latest_;
    } else if (shades != showing_ && latest_ - since_ >= shortest) {
        file_->write(showing_, latest_ - since_);
        since_ = latest_;
    }
    showing_ = shades;
}

void GifWriter::finish() {
    if (const std::unique_ptr<File> file = std::move(file_)) {
        file->write(showing_.empty() ? shadesOf({}) : showing_,
                    std::max(latest_ - since_, Frame::timeLimit));
        file->close();
    }
}

} // namespace palmkvm
