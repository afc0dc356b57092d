#include "bitmap/picture_file.hpp"

#include "bitmap/error.hpp"

#include <map>

namespace palmkvm::bitmap {
namespace {

const std::map<std::string, ImageFormat> imageFormats{{".png", ImageFormat::png},
                                                      {".gif", ImageFormat::gif},
                                                      {".bmp", ImageFormat::bmp},
                                                      {".pbm", ImageFormat::pbm},
                                                      {".xpm", ImageFormat::xpm}};

bool isPalm(const Path& path) {
    return endingOf(path) == ".palm";
}

ImageFormat formatNamedBy(const Path& path) {
    const auto found = imageFormats.find(endingOf(path));
    if (found == imageFormats.end()) {
        throw BadArt("a picture's name ends in {}", pictureEndings);
    }
    return found->second;
}

} // namespace

bool beginsAsPicture(ByteSpan bytes) {
    return imageFormatOf(bytes) || beginsAsPalmBitmap(bytes);
}

Picture decodePicture(const Path& name, ByteSpan bytes, Shading shading) {
    return within(name.native(), [&] {
        if (bytes.empty()) {
            throw BadArt("the file is empty");
        }
        const std::optional<ImageFormat> format = imageFormatOf(bytes);
        if (!format && (beginsAsPalmBitmap(bytes) || isPalm(name))) {
            return decodePalm(bytes, shading);
        }
        if (!format && endingOf(name) != ".xpm") {
            throw BadArt("it is no PNG, GIF, BMP, JPEG, PBM, XPM or Palm bitmap");
        }
        return decodeImage(bytes, format.value_or(ImageFormat::xpm), shading);
    });
}

Picture loadPicture(const Path& path, Shading shading) {
    return decodePicture(path, readInput(path), shading);
}

bool hasPictureEnding(const Path& path) {
    return isPalm(path) || imageFormats.contains(endingOf(path));
}

bool keepsTransparency(const Path& path) {
    return !isPalm(path) && formatNamedBy(path) != ImageFormat::bmp &&
           formatNamedBy(path) != ImageFormat::pbm;
}

Bytes encodePicture(const Path& name, const Picture& picture, PalmEncoding palm) {
    return within(name.native(), [&] {
        return isPalm(name) ? encodePalm(picture, palm) : encodeImage(picture, formatNamedBy(name));
    });
}

void savePicture(const Path& path, const Picture& picture, PalmEncoding palm) {
    writeAtomically(path, encodePicture(path, picture, palm));
}

} // namespace palmkvm::bitmap
