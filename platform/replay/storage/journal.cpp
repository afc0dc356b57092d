#include "replay/storage/journal.hpp"

#include "files/files.hpp"

namespace palmkvm {

Journal::Journal(std::filesystem::path path, std::string_view game, const Recording& history)
    : path_(std::move(path)), file_(path_, std::ios::binary), recorder_(game, history) {
    requireWritten(file_, path_);
    write();
    bookmarks_.push_back({size_, recorder_});
}

void Journal::append(std::span<const Frame> frames, std::span<const std::string> databasesUsed) {
    recorder_.includeDatabases(databasesUsed);
    for (const Frame& frame : frames) {
        recorder_.add(frame);
        if (++frameCount_ % framesBetweenBookmarks == 0) {
            write();
            bookmarks_.push_back({size_, recorder_});
        }
    }
    write();
}

void Journal::truncate(FrameNumber frames) {
    const FrameNumber kept = std::min(frames, frameCount_) / framesBetweenBookmarks;
    bookmarks_.erase(bookmarks_.begin() + kept + 1, bookmarks_.end());
    frameCount_ = kept * framesBetweenBookmarks;
    size_ = bookmarks_.back().size;
    recorder_ = bookmarks_.back().recorder;
    finished_ = false;
    std::filesystem::resize_file(path_, size_);
    requireWritten(file_.seekp(static_cast<std::streamoff>(size_)), path_);
}

void Journal::finish(Micros end) {
    if (!std::exchange(finished_, true)) {
        recorder_.finish(end);
        write();
    }
}

void Journal::write() {
    if (const std::string text = recorder_.take(); !text.empty()) {
        requireWritten(file_ << text << std::flush, path_);
        size_ += text.size();
    }
}

} // namespace palmkvm
