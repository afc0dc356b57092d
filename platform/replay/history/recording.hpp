#pragma once

// Input files and recordings, which share one text format. docs/formats.md describes it.

#include "device/frame.hpp"
#include "device/input_event.hpp"
#include "device/start.hpp"

#include <filesystem>
#include <functional>
#include <span>
#include <string>

namespace palmkvm {

/// The screen that a frame ended on when it was recorded.
struct FrameMark {
    FrameNumber number = 0;
    FrameHash hash{};
    bool operator==(const FrameMark&) const = default;
};

/// An input file's `screenshot` line.
struct ScreenshotOrder {
    Millis time{};
    std::filesystem::path path;
    bool operator==(const ScreenshotOrder&) const = default;
};

struct Recording {
    static constexpr int version = 2;
    static constexpr std::size_t sizeLimit = std::size_t{512} << 20;
    static constexpr Millis timeLimit = std::chrono::days{200};

    std::string game; ///< Empty in a plain input file, which has no start either.
    Start start;
    std::vector<InputEvent> input; ///< In order of time.
    std::vector<FrameMark> marks;  ///< In order of frames.
    /// The run is over with the first frame that ends at or after this and has no mark beyond it.
    Millis end{};
    std::vector<ScreenshotOrder> screenshots; ///< In order of time. A recording has none.

    bool isPlainInput() const { return game.empty(); }
    FrameNumber markedFrames() const { return marks.empty() ? 0 : marks.back().number + 1; }
    bool isOverAfter(const Frame& frame) const {
        return frame.end >= end && frame.number + 1 >= markedFrames();
    }
    /// Throws std::runtime_error for a recording of another game.
    void requireGame(std::string_view name) const;
    /// Whether the frame has a mark, and another screen than that.
    bool contradicts(const Frame& frame) const;

    bool operator==(const Recording&) const = default;
};

/// Gives the contents of the file that a `beam` line names.
using BeamReader = std::function<Bytes(const std::string& name)>;

/// Both throw std::runtime_error, naming the line and the cause.
Recording parseRecording(std::string_view text, const BeamReader& readBeam);
Recording loadRecording(const std::filesystem::path& path);

/// Whether a file that begins so is one that palmkvm has recorded.
bool beginsAsRecording(std::string_view beginning);

/// Tells a player that a replay has left its recording.
std::string divergenceNotice(FrameNumber frame);

} // namespace palmkvm
