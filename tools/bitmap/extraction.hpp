#pragma once

// Finding every bitmap in a program's source or in its .prc file.

#include "bitmap/files.hpp"
#include "bitmap/picture.hpp"

#include <functional>
#include <unordered_map>

namespace palmkvm::bitmap {

struct NamedPicture {
    std::string name;
    Picture picture;
};

/// The bitmaps of one file, each with a name of its own that suits a file or a variable.
class Extraction {
public:
    static constexpr std::size_t countLimit = 4096;
    static constexpr std::size_t pixelLimit = 64 << 20;

    /// Where `decode` throws, its cause is noted under `place`. Throws past either limit.
    void add(std::string_view name, std::string_view place, const std::function<Picture()>& decode);

    const std::vector<NamedPicture>& pictures() const { return pictures_; }
    /// What looked like a bitmap and could not be read, and why.
    const std::vector<std::string>& skipped() const { return skipped_; }

private:
    std::vector<NamedPicture> pictures_;
    std::vector<std::string> skipped_;
    std::unordered_map<std::string, int> uses_;
    std::size_t pixels_ = 0;
};

/// From Java or C++: each short array that opens with a Bitmap's header, and each byte array that
/// a Bitmap is made of.
Extraction extractFromSource(std::string_view source);
/// The Tbmp and tAIB resources.
Extraction extractFromPrc(ByteSpan file);

} // namespace palmkvm::bitmap
