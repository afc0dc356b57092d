#include "bitmap/input.hpp"

#include "bitmap/error.hpp"
#include "bitmap/picture_file.hpp"
#include "bitmap/sheet_file.hpp"
#include "device/pdb.hpp"
#include "originals/prc.hpp"

namespace palmkvm::bitmap {
namespace {

bool readsAsSheet(std::string_view text) try {
    return !parseSheet(text).empty();
} catch (const std::runtime_error&) {
    return false;
}

bool readsAsDatabase(ByteSpan bytes) try {
    return !parsePdb(bytes).items.empty();
} catch (const std::runtime_error&) {
    return false;
}

Input::Kind kindOf(const Path& path, ByteSpan bytes) {
    using Kind = Input::Kind;
    if (beginsAsPicture(bytes)) {
        return Kind::picture;
    }
    if (originals::isClassFile(bytes)) {
        return Kind::classFile;
    }
    if (originals::isZip(bytes)) {
        return Kind::jar;
    }
    const bool text = asText(bytes).find('\0') == std::string_view::npos;
    if (!text && (originals::isPalmApplication(bytes) || readsAsDatabase(bytes))) {
        return Kind::prc;
    }
    if (endingOf(path) == ".sheet" || (text && readsAsSheet(asLimitedText(bytes)))) {
        return Kind::sheet;
    }
    // It may be damaged. The reader that its name suggests will say how.
    if (hasPictureEnding(path)) {
        return Kind::picture;
    }
    if (endingOf(path) == ".prc") {
        return Kind::prc;
    }
    if (!text && !isSource(path)) {
        throw BadArt("it is no picture, Palm bitmap, sheet, source, class file, jar or .prc");
    }
    return Kind::source;
}

Extraction extractFromOne(const Input& input, Shading shading) {
    switch (input.kind) {
    case Input::Kind::source:
        return extractFromSource(asLimitedText(input.bytes));
    case Input::Kind::jar:
        return extractFromClasses(originals::readArchive(input.path).classes);
    case Input::Kind::prc:
        return extractFromPrc(input.bytes, shading);
    default:
        throw BadArt("a sheet is converted by itself, into one file");
    }
}

} // namespace

Input::Input(Path file) : path(std::move(file)) {
    if (!std::filesystem::is_directory(path)) {
        bytes = readInput(path);
        kind = within(path.native(), [&] { return kindOf(path, bytes); });
    }
}

Extraction extractFrom(std::span<const Input> inputs, Shading shading) {
    Extraction found;
    vm::Archive::Files classes; // read together, since one may hold the arrays of another
    for (const Input& input : inputs) {
        const std::string& file = input.path.native();
        const std::string stem = input.path.stem();
        if (input.kind == Input::Kind::picture) {
            Picture picture = decodePicture(input.path, input.bytes, shading);
            found.add(stem, file, [&] { return std::move(picture); });
        } else if (input.kind == Input::Kind::classFile) {
            classes[Path(input.path).replace_extension()] = input.bytes;
        } else {
            within(file, [&] { found.merge(extractFromOne(input, shading), stem, file); });
        }
    }
    found.merge(extractFromClasses(classes), {}, {});
    return found;
}

} // namespace palmkvm::bitmap
