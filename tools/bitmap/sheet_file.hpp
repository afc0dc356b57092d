#pragma once

// The text of a .sheet file. docs/art.md describes it.

#include "device/geometry.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace palmkvm::bitmap {

struct SheetLine {
    enum class Kind { base, sprite, tile, space };

    Kind kind = Kind::sprite;
    int number = 0;
    std::string file;
    std::string name;
    std::optional<Rect> cell; ///< A space's size too.
    std::optional<Point> at;  ///< The pin of a tile, a space or an OR image.
    std::optional<Point> andAt;
    bool dither = false;
};

std::vector<SheetLine> parseSheet(std::string_view text);

} // namespace palmkvm::bitmap
