#include "host/capture.hpp"

#include "files/files.hpp"
#include "host/sdl.hpp"

#include <SDL_image.h>
#include <boost/algorithm/string/predicate.hpp>
#include <cgif.h>
#include <fmt/core.h>

#include <fstream>

namespace palmkvm {

namespace fs = std::filesystem;

namespace {

/// A picture as indices into a ramp of colours from paper to ink.
struct Indexed {
    static constexpr int levels = 16;
    static constexpr int shadesPerLevel = 255 / (levels - 1);

    Indexed(const Shades& shades, int scale) : size(screenSize * scale), pixels(size * size) {
        for (int y = 0; y < size; ++y) {
            const std::uint8_t* row = &shades[y / scale * screenSize];
            for (int x = 0; x < size; ++x) {
                pixels[y * size + x] = static_cast<std::uint8_t>(
                    (row[x / scale] + shadesPerLevel / 2) / shadesPerLevel);
            }
        }
    }

    static Color color(Look look, int level) { return info(look).color(level * shadesPerLevel); }

    int size;
    Bytes pixels;
};

std::string pbmOf(const Surface& screen) {
    std::string file = fmt::format("P4\n{0} {0}\n", screenSize);
    for (int y = 0; y < screenSize; ++y) {
        for (int column = 0; column < Surface::columns; ++column) {
            const Word word = screen.word(column, y);
            file += {static_cast<char>(word >> 8), static_cast<char>(word)};
        }
    }
    return file;
}

} // namespace

void saveScreenshot(const Surface& screen, const fs::path& path) {
    const std::string ending = path.extension();
    if (boost::iequals(ending, ".pbm")) {
        writeAtomically(path, pbmOf(screen));
    } else if (boost::iequals(ending, ".png")) {
        savePng(shadesOf(screen), path, {});
    } else {
        throw std::runtime_error(fmt::format("{} must end in .png or .pbm", path.string()));
    }
}

void savePng(const Shades& shades, const fs::path& path, PictureStyle style) {
    Indexed picture(shades, style.scale);
    const auto surface = sdl::own(
        SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels.data(), picture.size, picture.size, 8,
                                           picture.size, SDL_PIXELFORMAT_INDEX8),
        "make a picture");
    for (int level = 0; level < Indexed::levels; ++level) {
        const Color color = Indexed::color(style.look, level);
        const SDL_Color entry{color.red, color.green, color.blue, color.alpha};
        SDL_SetPaletteColors(surface->format->palette, &entry, level, 1);
    }
    // Encoded in memory, so that a failed write leaves no half of a file.
    Bytes file(picture.pixels.size() * 5);
    const auto stream =
        sdl::own(SDL_RWFromMem(file.data(), static_cast<int>(file.size())), "make a picture");
    if (IMG_SavePNG_RW(surface.get(), stream.get(), 0) != 0) {
        sdl::fail("encode " + path.string());
    }
    file.resize(SDL_RWtell(stream.get()));
    writeAtomically(path, file);
}

namespace {

bool holdsOurPalette(std::string_view beginning) {
    return std::any_of(looks.begin(), looks.end(), [&](const LookInfo& each) {
        std::string palette;
        for (int level = 0; level < Indexed::levels; ++level) {
            const Color color = Indexed::color(each.look, level);
            palette.append({static_cast<char>(color.red), static_cast<char>(color.green),
                            static_cast<char>(color.blue)});
        }
        return beginning.find(palette) != std::string_view::npos;
    });
}

} // namespace

bool beginsAsScreenshot(std::string_view beginning) {
    return beginning.starts_with(fmt::format("P4\n{0} {0}\n", screenSize)) ||
           (beginning.starts_with("\x89PNG") && holdsOurPalette(beginning));
}

bool beginsAsGifOfRun(std::string_view beginning) {
    return beginning.starts_with("GIF89a") && holdsOurPalette(beginning);
}

class GifWriter::Encoder {
public:
    Encoder(fs::path path, PictureStyle style)
        : path_(std::move(path)), scale_(style.scale), file_(path_, std::ios::binary) {
        check(CGIF_OK);
        for (int level = 0; level < Indexed::levels; ++level) {
            const Color color = Indexed::color(style.look, level);
            palette_.insert(palette_.end(), {color.red, color.green, color.blue});
        }
        const auto size = static_cast<std::uint16_t>(screenSize * scale_);
        CGIF_Config config{.pGlobalPalette = palette_.data(),
                           .attrFlags = CGIF_ATTR_IS_ANIMATED,
                           .width = size,
                           .height = size,
                           .numGlobalPaletteEntries = Indexed::levels,
                           .pWriteFn = append,
                           .pContext = &file_};
        gif_.reset(cgif_newgif(&config));
        check(gif_ ? CGIF_OK : CGIF_ERROR);
    }

    void write(const Shades& shades, Micros duration) {
        Indexed picture(shades, scale_);
        CGIF_FrameConfig frame{.pImageData = picture.pixels.data(),
                               .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = static_cast<std::uint16_t>(
                                   std::min<Micros::rep>(duration / tick, UINT16_MAX))};
        check(cgif_addframe(gif_.get(), &frame));
    }

    void close() {
        const int result = cgif_close(gif_.release());
        file_.close();
        check(result);
    }

private:
    static int append(void* file, const std::uint8_t* bytes, std::size_t count) {
        static_cast<std::ofstream*>(file)->write(reinterpret_cast<const char*>(bytes),
                                                 static_cast<std::streamsize>(count));
        return 0;
    }

    void check(int result) const {
        requireWritten(file_, path_);
        if (result != CGIF_OK) {
            throw std::runtime_error("cannot encode " + path_.string());
        }
    }

    fs::path path_;
    int scale_;
    Bytes palette_;
    std::ofstream file_;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif_{nullptr, cgif_close};
};

GifWriter::GifWriter(const fs::path& path, PictureStyle style)
    : encoder_(std::make_unique<Encoder>(path, style)) {}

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
        encoder_->write(showing_, latest_ - since_);
        since_ = latest_;
    }
    showing_ = shades;
}

void GifWriter::finish() {
    if (const std::unique_ptr<Encoder> encoder = std::move(encoder_)) {
        encoder->write(showing_.empty() ? shadesOf({}) : showing_,
                       std::max(latest_ - since_, Frame::timeLimit));
        encoder->close();
    }
}

} // namespace palmkvm
