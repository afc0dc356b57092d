#include "bitmap/convert.hpp"

#include "bitmap/art_header.hpp"
#include "bitmap/error.hpp"
#include "bitmap/extraction.hpp"
#include "bitmap/names.hpp"

namespace palmkvm::bitmap {
namespace {

namespace fs = std::filesystem;

/// The picture that `ArtHeader` would have written as these two, if there is one.
std::optional<Picture> joinPair(const std::vector<NamedPicture>& found) {
    if (found.size() != 2 || !found[0].name.ends_with("Or") || !found[1].name.ends_with("And") ||
        found[0].picture.bounds() != found[1].picture.bounds()) {
        return std::nullopt;
    }
    Picture joined = found[1].picture;
    for (int y = 0; y < joined.height(); ++y) {
        for (int x = 0; x < joined.width(); ++x) {
            if (joined[{x, y}] == Ink::black && found[0].picture[{x, y}] == Ink::white) {
                joined[{x, y}] = Ink::clear;
            }
        }
    }
    return joined;
}

class Converter {
public:
    explicit Converter(const Conversion& job) : job_(job) {}

    Converted run() {
        const Path& input = job_.inputs.at(0);
        if (job_.inputs.size() > 1) {
            writeSheet(identifierOf(job_.output), packPictures());
        } else if (endingOf(input) == ".sheet") {
            writeSheet(identifierOf(input), loadSheet(input, job_.shading));
        } else if (isSource(input) || endingOf(input) == ".prc") {
            writeExtracted(input);
        } else if (isPictureFile(input)) {
            writePicture(job_.output, identifierOf(input), loadPicture(input, job_.shading));
        } else {
            throw BadArt("{}: the input's name must end in .java, .prc, .hpp, .sheet, {}",
                         input.string(), pictureEndings);
        }
        return std::move(result_);
    }

private:
    Sheet packPictures() const {
        std::vector<SheetLine> lines;
        for (const Path& input : job_.inputs) {
            const bool clear = loadPicture(input, job_.shading).has(Ink::clear);
            lines.push_back({.kind = clear ? SheetLine::Kind::sprite : SheetLine::Kind::tile,
                             .file = input,
                             .name = identifierOf(input)});
        }
        return packSheet(lines, {}, job_.shading);
    }

    void writeSheet(const std::string& name, const Sheet& sheet) {
        spared_.insert(spared_.end(), sheet.sources.begin(), sheet.sources.end());
        if (isHeader(job_.output)) {
            writeHeader(job_.output, name, sheet);
            return;
        }
        writePicture(job_.output, name, sheet.picture);
        for (const SheetEntry& entry : sheet.entries) {
            for (std::size_t i = 0; i < entry.images.size(); ++i) {
                const Rect place = entry.images[i].place;
                const Point offset = entry.images[i].offset;
                result_.rectangles.push_back(
                    fmt::format("{}: {}x{} at {},{}, offset {},{}", entry.label(i), place.width(),
                                place.height(), place.left, place.top, offset.x, offset.y));
            }
        }
    }

    void writeExtracted(const Path& input) {
        const Bytes bytes = readInput(input);
        const Extraction found = within(input.native(), [&] {
            return isSource(input) ? extractFromSource(asText(bytes)) : extractFromPrc(bytes);
        });
        std::string causes;
        for (const std::string& cause : found.skipped()) {
            result_.notes.push_back(fmt::format("{}: skipped {}", input.string(), cause));
            causes += "\n  " + cause;
        }
        const std::vector<NamedPicture>& pictures = found.pictures();
        if (pictures.empty()) {
            throw BadArt("{}: found no bitmap{}", input.string(), causes);
        }
        if (fs::is_directory(job_.output) ||
            !(isPictureFile(job_.output) || isHeader(job_.output))) {
            writeFolder(pictures);
        } else if (isHeader(job_.output)) {
            ArtHeader header;
            for (const NamedPicture& each : pictures) {
                header.add(variableName(each.name), each.picture);
            }
            writeAtomically(claim(job_.output), header.text(job_.output.stem().native()));
        } else if (const std::optional<Picture> joined = joinPair(pictures);
                   joined || pictures.size() == 1) {
            writePicture(job_.output, pictures[0].name, joined.value_or(pictures[0].picture));
        } else {
            throw BadArt("{} holds {} bitmaps; name a folder for them", input.string(),
                         pictures.size());
        }
    }

    void writeFolder(const std::vector<NamedPicture>& pictures) {
        std::error_code error;
        if (fs::create_directories(job_.output, error); error) {
            throw BadArt("cannot make the folder {}: {}", job_.output.string(), error.message());
        }
        for (const NamedPicture& each : pictures) {
            writePicture(job_.output / (each.name + '.' + job_.format), variableName(each.name),
                         each.picture);
        }
    }

    void writePicture(const Path& path, const std::string& name, const Picture& picture) {
        if (isHeader(path)) {
            writeHeader(path, name, picture);
        } else if (!isPictureFile(path)) {
            throw BadArt("{}: the output's name must end in .hpp, {}", path.string(),
                         pictureEndings);
        } else if (job_.pair) {
            const auto half = [&](std::string_view suffix) {
                return Path(path).replace_extension().concat(suffix).concat(
                    path.extension().native());
            };
            savePicture(claim(half("_or")), picture.orImage(), job_.palm);
            savePicture(claim(half("_and")), picture.andImage(), job_.palm);
        } else {
            savePicture(claim(path), picture, job_.palm);
            if (picture.has(Ink::clear) && !keepsTransparency(path)) {
                result_.notes.push_back(fmt::format(
                    "{} has white for the transparent pixels; --pair writes the OR and AND images",
                    path.string()));
            }
        }
    }

    template <class Art>
    void writeHeader(const Path& path, const std::string& name, const Art& art) {
        ArtHeader header;
        header.add(name, art);
        writeAtomically(claim(path), header.text(path.stem().native()));
    }

    /// Lists a file as written, unless it is one that must be spared.
    const Path& claim(const Path& output) {
        for (const Path& input : spared_) {
            if (std::error_code absent; fs::equivalent(input, output, absent)) {
                throw BadArt("{} is an input, so it is not overwritten", output.string());
            }
        }
        return result_.written.emplace_back(output);
    }

    const Conversion& job_;
    std::vector<Path> spared_ = job_.inputs;
    Converted result_;
};

} // namespace

Converted convert(const Conversion& conversion) {
    // A shell pattern with OUT forgotten would have its last picture replaced by the sheet.
    if (conversion.inputs.size() > 1 && isPictureFile(conversion.output) &&
        fs::exists(conversion.output)) {
        throw BadArt("{} exists; remove it first if it is to be the sheet",
                     conversion.output.string());
    }
    return Converter(conversion).run();
}

} // namespace palmkvm::bitmap
