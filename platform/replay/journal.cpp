#include "replay/journal.hpp"

#include "files/files.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>

namespace palmkvm {

namespace fs = std::filesystem;

namespace {

Recorder recorderFor(const Timeline& timeline) {
    return {timeline.module().manifest().name, timeline.history().start, timeline.history().input};
}

} // namespace

Journal::Journal(fs::path path, const Timeline& timeline)
    : path_(std::move(path)), timeline_(timeline) {
    rewrite();
}

Journal::~Journal() {
    if (!finished_ && edition_ == timeline_.edition() && framesWritten_ > 0) {
        recorder_->finish(timeline_.frames()[framesWritten_ - 1].end);
        file_ << recorder_->take();
    }
}

std::string Journal::news() {
    for (; framesWritten_ < timeline_.frames().size(); ++framesWritten_) {
        recorder_->add(timeline_.frames()[framesWritten_]);
    }
    if (timeline_.failure() && !std::exchange(finished_, true)) {
        recorder_->finish(timeline_.failure()->endOfRecording());
    }
    return recorder_->take();
}

void Journal::rewrite() {
    recorder_ = recorderFor(timeline_);
    framesWritten_ = 0;
    finished_ = false;
    edition_ = timeline_.edition();
    file_ = {};
    writeAtomically(path_, news());
    file_.open(path_, std::ios::app | std::ios::binary);
}

void Journal::update() {
    if (edition_ != timeline_.edition()) {
        rewrite();
    } else if (const std::string text = news(); !text.empty()) {
        requireWritten(file_ << text << std::flush, path_);
    }
}

std::string recordingSoFar(const Timeline& timeline) {
    Recorder recorder = recorderFor(timeline);
    Micros end{};
    for (const Frame& frame : std::span(timeline.frames()).first(timeline.state().framesEnded)) {
        recorder.add(frame);
        end = frame.end;
    }
    recorder.finish(end);
    return recorder.take();
}

std::vector<fs::path> StateFolder::recordingsNewestFirst(std::string_view game) const {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    std::error_code gone;
    for (const auto& file : fs::directory_iterator(recordings() / game, gone)) {
        if (file.path().extension() == ".rec" && file.path().stem().string().starts_with("run-")) {
            dated.emplace_back(file.last_write_time(gone), file.path());
        }
    }
    std::sort(dated.rbegin(), dated.rend());
    std::vector<fs::path> paths;
    paths.reserve(dated.size());
    for (auto& [date, path] : dated) {
        paths.push_back(std::move(path));
    }
    return paths;
}

fs::path StateFolder::newRecording(std::string_view game) const {
    const fs::path folder = recordings() / game;
    fs::create_directories(folder);
    const std::vector<fs::path> earlier = recordingsNewestFirst(game);
    for (std::size_t i = runsKept - 1; i < earlier.size(); ++i) {
        fs::remove(earlier[i]);
    }
    for (std::time_t time = std::time(nullptr);; ++time) {
        fs::path path = folder / fmt::format("run-{:%Y%m%d-%H%M%S}.rec", fmt::localtime(time));
        try {
            openFile(path, O_WRONLY | O_CREAT | O_EXCL);
            return path;
        } catch (const std::system_error& error) {
            if (error.code() != std::errc::file_exists) {
                throw fs::filesystem_error("cannot write", path, error.code());
            }
        }
    }
}

std::optional<fs::path> StateFolder::latestRecording(std::string_view game) const {
    const std::vector<fs::path> all = recordingsNewestFirst(game);
    return all.empty() ? std::nullopt : std::optional(all.front());
}

fs::path StateFolder::quickSave(std::string_view game) const {
    return folder_ / "saves" / fmt::format("{}.rec", game);
}

} // namespace palmkvm
