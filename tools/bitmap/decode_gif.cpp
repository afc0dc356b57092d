#include "bitmap/error.hpp"
#include "bitmap/image_formats.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <memory>

namespace palmkvm::bitmap {
namespace {

/// Goes record by record, since giflib's one call would unpack every frame, whatever its size.
class GifReader {
public:
    explicit GifReader(ByteSpan bytes) : rest_(bytes) {
        int error = 0;
        gif_.reset(DGifOpen(&rest_, supply, &error));
        if (!gif_) {
            refuse(error);
        }
    }

    ColorImage firstFrame() {
        const int clearIndex = readUpToFrame();
        const GifImageDesc& frame = gif_->Image;
        const ColorMapObject* const colours = frame.ColorMap ? frame.ColorMap : gif_->SColorMap;
        if (colours == nullptr) {
            refuse(D_GIF_ERR_NO_COLOR_MAP);
        }
        ColorImage image(std::max(gif_->SWidth, frame.Left + frame.Width),
                         std::max(gif_->SHeight, frame.Top + frame.Height));
        Bytes row(frame.Width);
        for (const int y : rowOrder(frame)) {
            require(DGifGetLine(gif_.get(), row.data(), frame.Width));
            for (int x = 0; x < frame.Width; ++x) {
                if (row[x] != clearIndex) {
                    const GifColorType colour =
                        row[x] < colours->ColorCount ? colours->Colors[row[x]] : GifColorType{};
                    image[{frame.Left + x, frame.Top + y}] = {colour.Red, colour.Green,
                                                              colour.Blue};
                }
            }
        }
        return image;
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int supply(GifFileType* gif, GifByteType* to, int wanted) {
        ByteSpan& rest = *static_cast<ByteSpan*>(gif->UserData);
        const std::size_t count = std::min<std::size_t>(wanted, rest.size());
        std::copy_n(rest.begin(), count, to);
        rest = rest.subspan(count);
        return static_cast<int>(count);
    }

    /// An interlaced frame has every eighth row first, and then fills the gaps by halves.
    static std::vector<int> rowOrder(const GifImageDesc& frame) {
        using Passes = std::vector<std::pair<int, int>>;
        std::vector<int> rows;
        for (const auto& [first, step] :
             frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = first; y < frame.Height; y += step) {
                rows.push_back(y);
            }
        }
        return rows;
    }

    /// Gives the frame's transparent index, or -1.
    int readUpToFrame() {
        GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
        GifRecordType record{};
        while (require(DGifGetRecordType(gif_.get(), &record)), record == EXTENSION_RECORD_TYPE) {
            int code = 0;
            GifByteType* block = nullptr; // its length, and then its bytes
            require(DGifGetExtension(gif_.get(), &code, &block));
            if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
                DGifExtensionToGCB(block[0], block + 1, &control);
            }
            while (block != nullptr) {
                require(DGifGetExtensionNext(gif_.get(), &block));
            }
        }
        if (record != IMAGE_DESC_RECORD_TYPE) {
            refuse(D_GIF_ERR_NO_IMAG_DSCR);
        }
        require(DGifGetImageDesc(gif_.get()));
        return control.TransparentColor;
    }

    void require(int result) const {
        if (result != GIF_OK) {
            refuse(gif_->Error);
        }
    }

    [[noreturn]] static void refuse(int error) {
        const char* const cause = GifErrorString(error);
        throw BadArt("a damaged GIF: {}", cause != nullptr ? cause : "it is cut short");
    }

    ByteSpan rest_;
    std::unique_ptr<GifFileType, Close> gif_;
};

} // namespace

ColorImage readGif(ByteSpan bytes) {
    return GifReader(bytes).firstFrame();
}

} // namespace palmkvm::bitmap
