#pragma once

#include "replay/history/recorder.hpp"

#include <fstream>

namespace palmkvm {

/// A recording's file, written as the run grows so that it is there whatever happens next. Every
/// member throws std::runtime_error if the file cannot be written.
class Journal {
public:
    /// As for a Recorder, `history` must outlive this.
    Journal(std::filesystem::path path, std::string_view game, const Recording& history);

    const std::filesystem::path& path() const { return path_; }
    FrameNumber frameCount() const { return frameCount_; }

    /// `frames` go on from `frameCount`, and have used those databases.
    void append(std::span<const Frame> frames, std::span<const std::string> databasesUsed);
    /// Cuts the file back to that many frames or a few less, to be appended again.
    void truncate(FrameNumber frames);
    /// Does nothing a second time, unless it has been truncated since.
    void finish(Micros end);

private:
    static constexpr FrameNumber framesBetweenBookmarks = 256;
    struct Bookmark {
        std::uintmax_t size;
        Recorder recorder;
    };

    void write();

    std::filesystem::path path_;
    std::ofstream file_;
    std::uintmax_t size_ = 0;
    Recorder recorder_;
    std::vector<Bookmark> bookmarks_;
    FrameNumber frameCount_ = 0;
    bool finished_ = false;
};

} // namespace palmkvm
