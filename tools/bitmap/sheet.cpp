#include "bitmap/sheet.hpp"

#include "bitmap/error.hpp"
#include "bitmap/picture_file.hpp"

#include <map>

namespace palmkvm::bitmap {
namespace {

using Kind = SheetLine::Kind;

/// Gathers a sheet's images, and then finds each a place.
class Packer {
public:
    explicit Packer(Sheet base) : sheet_(std::move(base)), firstEntry_(sheet_.entries.size()) {}

    void add(const SheetLine& line, const Path& folder, Shading shading) {
        if (line.name == "sheet" ||
            std::ranges::count(sheet_.entries, line.name, &SheetEntry::name) > 0) {
            throw BadArt("the name {} is taken; give another with name=", line.name);
        }
        if (line.kind == Kind::space) {
            sheet_.entries.push_back({.name = line.name, .cell = *line.cell});
            addImage(Picture(line.cell->width(), line.cell->height()), {}, line.at, Copy::own);
            return;
        }
        shading.dither = shading.dither || line.dither;
        const Picture picture =
            loadPicture(sheet_.sources.emplace_back(folder / line.file), shading);
        const Rect cell = line.cell.value_or(picture.bounds());
        if (cell.empty() || picture.width() % cell.width() != 0 ||
            picture.height() % cell.height() != 0) {
            throw BadArt("{} is {}x{}, which is no whole number of {}x{} cells", line.file,
                         picture.width(), picture.height(), cell.width(), cell.height());
        }
        sheet_.entries.push_back({.name = line.name,
                                  .sprite = line.kind == Kind::sprite,
                                  .strip = line.cell.has_value(),
                                  .cell = cell});
        for (int y = 0; y < picture.height(); y += cell.height()) {
            for (int x = 0; x < picture.width(); x += cell.width()) {
                addCell(picture.cropped(cell.moved({x, y})), line, x == 0 && y == 0);
            }
        }
    }

    Sheet finish() {
        placeLooseImages();
        int height = sheet_.picture.height();
        for (const Image& image : images_) {
            height = std::max(height, image.place->y + image.pixels.height());
        }
        sheet_.picture = sheet_.picture.cropped({0, 0, screenSize, height});
        for (const Image& image : images_) {
            sheet_.picture.paste(image.pixels, *image.place);
        }
        auto use = uses_.begin();
        for (SheetEntry& entry : std::span(sheet_.entries).subspan(firstEntry_)) {
            for (PlacedImage& placed : entry.images) {
                placed.place = placed.place.moved(*images_[*use++].place);
            }
        }
        return std::move(sheet_);
    }

private:
    /// Whether an image may have the place of an equal one.
    enum class Copy { shared, own };

    struct Image {
        Picture pixels;
        std::string label;
        std::optional<Point> place;
    };

    void addCell(const Picture& cell, const SheetLine& line, bool first) {
        const auto pin = [&](std::optional<Point> at) { return first ? at : std::nullopt; };
        if (line.kind == Kind::tile) {
            addImage(cell.orImage(), {}, pin(line.at));
            return;
        }
        const Rect black = cell.boundsOf(Ink::black), white = cell.boundsOf(Ink::white);
        addImage(cell.cropped(black).orImage(), black.origin(), pin(line.at));
        addImage(cell.cropped(white).andImage(), white.origin(), pin(line.andAt));
    }

    void addImage(const Picture& pixels, Point offset, std::optional<Point> pin,
                  Copy copy = Copy::shared) {
        const std::string label = sheet_.entries.back().label(sheet_.entries.back().images.size());
        if (uses_.size() == Sheet::imageLimit) {
            throw BadArt("a sheet holds at most {} images", Sheet::imageLimit);
        }
        if (pin && !sheet_.room.take(pixels.bounds().moved(*pin))) {
            throw BadArt(
                "{} ({}x{}) cannot be at {},{}: it would overlap another image or the edge", label,
                pixels.width(), pixels.height(), pin->x, pin->y);
        }
        if ((pixels.bounds() & screenBounds) != pixels.bounds()) {
            throw BadArt("{0} ({1}x{2}) does not fit in {3}x{3}", label, pixels.width(),
                         pixels.height(), screenSize);
        }
        sheet_.entries.back().images.push_back({pixels.bounds(), offset});
        const std::size_t fresh = images_.size();
        const std::size_t equal =
            copy == Copy::shared ? known_.try_emplace(pixels, fresh).first->second : fresh;
        uses_.push_back(pin ? fresh : equal);
        if (uses_.back() == fresh) {
            images_.push_back({pixels, label, pixels.bounds().empty() ? Point{} : pin});
        }
    }

    void placeLooseImages() {
        std::vector<Image*> loose;
        std::vector<Rect> sizes;
        for (Image& image : images_) {
            if (!image.place) {
                loose.push_back(&image);
                sizes.push_back(image.pixels.bounds());
            }
        }
        const auto places = sheet_.room.pack(sizes);
        std::string misfits;
        for (std::size_t i = 0; i < loose.size(); ++i) {
            loose[i]->place = places[i];
            if (!places[i]) {
                misfits += fmt::format("\n  {} ({}x{})", loose[i]->label, sizes[i].width(),
                                       sizes[i].height());
            }
        }
        if (!misfits.empty()) {
            throw BadArt("with {0} pixels of the {1}x{1} sheet left, these do not fit:{2}",
                         sheet_.room.freePixels(), screenSize, misfits);
        }
    }

    Sheet sheet_;
    std::size_t firstEntry_;
    std::vector<Image> images_;
    std::map<Picture, std::size_t> known_;
    std::vector<std::size_t> uses_; ///< For each PlacedImage that was added, its Image.
};

Sheet loadWithBases(const Path& path, Shading shading, int depth) {
    const Bytes text = readInput(path);
    return within(path.native(), [&] {
        std::vector<SheetLine> lines = parseSheet(asText(text));
        Sheet base;
        if (!lines.empty() && lines[0].kind == Kind::base) {
            constexpr int depthLimit = 8;
            if (depth == depthLimit) {
                throw BadArt("the bases form a ring, or are more than {} deep", depthLimit);
            }
            base = loadWithBases(path.parent_path() / lines[0].file, shading, depth + 1);
            lines.erase(lines.begin());
        }
        base.sources.push_back(path);
        return packSheet(lines, path.parent_path(), shading, std::move(base));
    });
}

} // namespace

std::string SheetEntry::label(std::size_t image) const {
    const std::string index = strip ? fmt::format("[{}]", sprite ? image / 2 : image) : "";
    return name + index + (!sprite ? "" : image % 2 == 0 ? " OR" : " AND");
}

Sheet packSheet(std::span<const SheetLine> lines, const Path& folder, Shading shading, Sheet base) {
    Packer packer(std::move(base));
    for (const SheetLine& line : lines) {
        within(line.number > 0 ? fmt::format("line {}", line.number) : line.file,
               [&] { packer.add(line, folder, shading); });
    }
    return packer.finish();
}

Sheet loadSheet(const Path& path, Shading shading) {
    return loadWithBases(path, shading, 0);
}

} // namespace palmkvm::bitmap
