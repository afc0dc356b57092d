#pragma once

// Finding every bitmap in a program: in its source, its class files or its resources.

#include "bitmap/shading.hpp"
#include "vm/archive.hpp"

#include <functional>
#include <string>

namespace palmkvm::bitmap {

struct NamedPicture {
    std::string name; ///< Fit for a file.
    Picture picture;
    std::string origin; ///< The class or the file that it came from, without package or ending.

    /// Such as "LargeShip_bitmap".
    std::string qualifiedName() const { return origin.empty() ? name : origin + '_' + name; }
};

/// The bitmaps found so far.
class Extraction {
public:
    static constexpr std::size_t countLimit = 4096;
    static constexpr std::size_t pixelLimit = 64 << 20;

    /// Where `decode` throws, its cause is noted under `place`. Throws past either limit.
    void add(std::string_view name, std::string_view place, const std::function<Picture()>& decode,
             std::string_view origin = {});
    void skip(std::string_view place, std::string_view cause);
    /// `origin` is for those that have none yet, and `place` goes before their causes.
    void merge(const Extraction& other, std::string_view origin, std::string_view place);

    /// Each with a name of its own. One that two origins use is qualified in both, and any other
    /// repeat is numbered.
    std::vector<NamedPicture> pictures() const;
    /// What looked like a bitmap and could not be read, and why.
    const std::vector<std::string>& skipped() const { return skipped_; }

private:
    void keep(NamedPicture found);
    void requireRoom() const;

    std::vector<NamedPicture> pictures_;
    std::vector<std::string> skipped_;
    std::size_t pixels_ = 0;
};

/// From Java or C++: each short array that opens with a Bitmap's header, and each byte array that
/// a Bitmap is made of.
Extraction extractFromSource(std::string_view source);
/// The same arrays, from the code that a compiler made of them.
Extraction extractFromClasses(const vm::Archive::Files& classes);
/// The Tbmp and tAIB resources, and the arrays in any classes.
Extraction extractFromPrc(ByteSpan file, Shading shading = {});

} // namespace palmkvm::bitmap
