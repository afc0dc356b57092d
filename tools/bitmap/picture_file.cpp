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

ImageFormat imageFormatOf(const Path& path) {
    const auto found = imageFormats.find(endingOf(path));
    if (found == imageFormats.end()) {
        throw BadArt("a picture's name ends in {}", pictureEndings);
    }
    return found->second;
}

} // namespace

bool isPictureFile(const Path& path) {
    return isPalm(path) || imageFormats.contains(endingOf(path));
}

bool keepsTransparency(const Path& path) {
    return !isPalm(path) && imageFormatOf(path) != ImageFormat::bmp &&
           imageFormatOf(path) != ImageFormat::pbm;
}

Picture loadPicture(const Path& path, Shading shading) {
    const Bytes bytes = readInput(path);
    return within(path.native(), [&] {
        return isPalm(path) ? decodePalm(bytes) : decodeImage(bytes, imageFormatOf(path), shading);
    });
}

void savePicture(const Path& path, const Picture& picture, PalmEncoding palm) {
    const Bytes bytes = within(path.native(), [&] {
        return isPalm(path) ? encodePalm(picture, palm) : encodeImage(picture, imageFormatOf(path));
    });
    writeAtomically(path, bytes);
}

} // namespace palmkvm::bitmap
