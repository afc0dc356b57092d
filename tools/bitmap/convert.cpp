#include "bitmap/convert.hpp"

#include "bitmap/art_header.hpp"
#include "bitmap/error.hpp"
#include "bitmap/input.hpp"
#include "bitmap/names.hpp"
#include "files/outputs.hpp"

#include <fmt/ranges.h>

#include <algorithm>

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

bool isGeneratedHeader(std::string_view beginning) {
    return beginning.starts_with(ArtHeader::firstLine);
}

/// Nothing for a pipe or a device, which must not be read, or for a file that cannot be.
std::optional<Bytes> presentContents(const Path& path) try {
    return fs::is_regular_file(path) ? std::optional(readFile(path, fileSizeLimit)) : std::nullopt;
} catch (const std::runtime_error&) {
    return std::nullopt;
}

struct PlannedFile {
    Path path;
    Bytes contents;
};

template <class Art>
PlannedFile headerOf(const Path& path, const std::string& name, const Art& art) {
    ArtHeader header;
    header.add(name, art);
    return {path, bytesOf(header.text(path.stem().native()))};
}

/// Makes every file in memory, then checks them all, and only then writes.
class Converter {
public:
    explicit Converter(const Conversion& job)
        : job_(job), inputs_(job.inputs.begin(), job.inputs.end()) {}

    Converted run() {
        const bool pictures = std::all_of(inputs_.begin(), inputs_.end(), [](const Input& input) {
            return input.kind == Input::Kind::picture;
        });
        const Input& first = inputs_.at(0);
        const std::string name = identifierOf(first.path);
        if (inputs_.size() == 1 && first.kind == Input::Kind::sheet) {
            planSheet(name, loadSheet(first.path, job_.shading));
        } else if (!pictures || outputIsFolder()) {
            planExtracted();
        } else if (inputs_.size() > 1) {
            planSheet(identifierOf(job_.output), packPictures());
        } else {
            planPicture(job_.output, name, decodePicture(first.path, first.bytes, job_.shading));
        }
        write();
        return std::move(result_);
    }

private:
    bool outputIsFolder() const {
        return fs::is_directory(job_.output) || !job_.output.has_filename();
    }

    Sheet packPictures() const {
        std::vector<SheetLine> lines;
        for (const Input& input : inputs_) {
            const bool clear = decodePicture(input.path, input.bytes, job_.shading).has(Ink::clear);
            lines.push_back({.kind = clear ? SheetLine::Kind::sprite : SheetLine::Kind::tile,
                             .file = input.path,
                             .name = identifierOf(input.path)});
        }
        return packSheet(lines, {}, job_.shading);
    }

    void planSheet(const std::string& name, const Sheet& sheet) {
        spared_.insert(spared_.end(), sheet.sources.begin(), sheet.sources.end());
        if (isHeader(job_.output)) {
            planned_.push_back(headerOf(job_.output, name, sheet));
            return;
        }
        planPicture(job_.output, name, sheet.picture);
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

    void planExtracted() {
        const Extraction found = extractFrom(inputs_, job_.shading);
        const std::vector<NamedPicture> pictures = found.pictures();
        const std::string sources =
            inputs_.size() == 1 ? inputs_[0].path.string() : std::string("the input");
        if (pictures.empty()) {
            throw BadArt("found no bitmap in {}{}{}", sources,
                         found.skipped().empty() ? "" : "\n  ", fmt::join(found.skipped(), "\n  "));
        }
        for (const std::string& cause : found.skipped()) {
            result_.notes.push_back("skipped " + cause);
        }
        if (outputIsFolder() || !(hasPictureEnding(job_.output) || isHeader(job_.output))) {
            planFolder(pictures);
        } else if (isHeader(job_.output)) {
            ArtHeader header;
            for (const NamedPicture& each : pictures) {
                header.add(variableName(each.name), each.picture);
            }
            planned_.push_back({job_.output, bytesOf(header.text(job_.output.stem().native()))});
        } else if (const std::optional<Picture> joined = joinPair(pictures);
                   joined || pictures.size() == 1) {
            planPicture(job_.output, pictures[0].name, joined.value_or(pictures[0].picture));
        } else {
            throw BadArt("{} holds {} bitmaps; name a folder for them", sources, pictures.size());
        }
    }

    void planFolder(const std::vector<NamedPicture>& pictures) {
        intoFolder_ = true;
        const auto pathOf = [&](const std::string& name) {
            return job_.output / (name + '.' + job_.format);
        };
        for (const NamedPicture& each : pictures) {
            std::string name = each.name;
            const auto files = filesOf(pathOf(name), variableName(name), each.picture);
            if (!job_.force && !each.origin.empty() &&
                std::any_of(files.begin(), files.end(),
                            [&](const auto& file) { return holdsAnotherExtraction(file); })) {
                name = each.qualifiedName();
                result_.notes.push_back(
                    fmt::format("{} holds another picture, and is kept", files[0].path.string()));
            }
            planPicture(pathOf(name), variableName(name), each.picture);
        }
    }

    /// Whether another picture is there just as this command would have written it: most likely
    /// another program's, of the same name. Art that has been saved by anything else is not so.
    bool holdsAnotherExtraction(const PlannedFile& file) const try {
        const std::optional<Bytes> present = presentContents(file.path);
        if (!present || *present == file.contents) {
            return false;
        }
        return isHeader(file.path)
                   ? isGeneratedHeader(asText(*present))
                   : *present ==
                         encodePicture(file.path, decodePicture(file.path, *present), job_.palm);
    } catch (const std::runtime_error&) {
        return false;
    }

    void planPicture(const Path& path, const std::string& name, const Picture& picture) {
        for (PlannedFile& file : filesOf(path, name, picture)) {
            planned_.push_back(std::move(file));
        }
        if (!isHeader(path) && !job_.pair && picture.has(Ink::clear) && !keepsTransparency(path)) {
            result_.notes.push_back(fmt::format(
                "{} has white for the transparent pixels; --pair writes the OR and AND images",
                path.string()));
        }
    }

    std::vector<PlannedFile> filesOf(const Path& path, const std::string& name,
                                     const Picture& picture) const {
        if (isHeader(path)) {
            return {headerOf(path, name, picture)};
        }
        if (!hasPictureEnding(path)) {
            throw BadArt("{}: the output's name must end in .hpp, {}", path.string(),
                         pictureEndings);
        }
        const auto file = [&](std::string_view suffix, const Picture& image) {
            const Path named =
                Path(path).replace_extension().concat(suffix).concat(path.extension().native());
            return PlannedFile{named, encodePicture(named, image, job_.palm)};
        };
        if (job_.pair) {
            return {file("_or", picture.orImage()), file("_and", picture.andImage())};
        }
        return {file("", picture)};
    }

    void write() {
        std::vector<OutputFile> outputs;
        for (const PlannedFile& file : planned_) {
            OutputFile& output = outputs.emplace_back(OutputFile{file.path, "picture"});
            if (presentContents(file.path) == file.contents) {
                output.isEarlierOutput = [](std::string_view) { return true; };
            } else if (isHeader(file.path)) {
                output = {file.path, "generated header", isGeneratedHeader};
            }
        }
        std::error_code error;
        if (intoFolder_ && (fs::create_directories(job_.output, error), error)) {
            throw BadArt("cannot make the folder {}: {}", job_.output.string(), error.message());
        }
        checkOutputs(outputs, spared_, job_.force ? Replace::anything : Replace::earlierOutputs);
        for (const PlannedFile& file : planned_) {
            writeAtomically(file.path, file.contents);
            result_.written.push_back(file.path);
        }
    }

    const Conversion& job_;
    std::vector<Input> inputs_;
    std::vector<Path> spared_ = job_.inputs;
    std::vector<PlannedFile> planned_;
    bool intoFolder_ = false;
    Converted result_;
};

} // namespace

Converted convert(const Conversion& conversion) {
    return Converter(conversion).run();
}

} // namespace palmkvm::bitmap
