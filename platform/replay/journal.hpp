#pragma once

#include "replay/recorder.hpp"
#include "replay/timeline.hpp"

#include <fstream>

namespace palmkvm {

/// Keeps a timeline's recording in a file as it grows, so that it is there whatever happens next.
/// Every member but the destructor throws std::runtime_error if the file cannot be written.
class Journal {
public:
    Journal(std::filesystem::path path, const Timeline& timeline);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    const std::filesystem::path& path() const { return path_; }
    /// Appends what is new, or writes the file afresh if history has been changed.
    void update();

private:
    void rewrite();
    std::string news();

    std::filesystem::path path_;
    const Timeline& timeline_;
    std::optional<Recorder> recorder_;
    std::ofstream file_;
    std::size_t framesWritten_ = 0;
    int edition_ = 0;
    bool finished_ = false;
};

/// The recording of a timeline up to its present frame.
std::string recordingSoFar(const Timeline& timeline);

/// The state folder: recordings/GAME/ holds each game's latest runs, and saves/ its quick save.
class StateFolder {
public:
    static constexpr std::size_t runsKept = 20;

    explicit StateFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::filesystem::path recordings() const { return folder_ / "recordings"; }
    /// Claims a file for a new run, and deletes the oldest beyond `runsKept`.
    std::filesystem::path newRecording(std::string_view game) const;
    std::optional<std::filesystem::path> latestRecording(std::string_view game) const;
    std::filesystem::path quickSave(std::string_view game) const;

private:
    std::vector<std::filesystem::path> recordingsNewestFirst(std::string_view game) const;

    std::filesystem::path folder_;
};

} // namespace palmkvm
