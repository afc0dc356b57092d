#pragma once

#include <filesystem>

namespace palmkvm {

/// How the user has divided the debugger's room. It is kept from run to run.
struct PaneLayout {
    static constexpr int leastShare = 10, greatestShare = 90, greatestZoom = 8;

    /// Percentages: of the width for the left panes, and of each side's height for its upper one.
    int left = 54;
    int upperLeft = 38;
    int upperRight = 54;
    int zoom = 1; ///< Of the offscreen window and the Bitmaps.

    /// Whatever is missing or out of range is left as it is by default.
    static PaneLayout load(const std::filesystem::path& file);
    /// Throws std::runtime_error.
    void save(const std::filesystem::path& file) const;

    bool operator==(const PaneLayout&) const = default;
};

} // namespace palmkvm
