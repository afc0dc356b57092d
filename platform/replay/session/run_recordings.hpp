#pragma once

#include "replay/history/timeline.hpp"
#include "replay/storage/journal.hpp"
#include "replay/storage/state_folder.hpp"

namespace palmkvm {

/// Sentences for the user.
using NoticeList = std::vector<std::string>;

/// The files that follow a timeline as it grows and is cut back: the one that the user has asked
/// for, and the run's own in the state folder. A file that fails is dropped, with a notice.
class RunRecordings {
public:
    /// Throws std::runtime_error if `requested` cannot be written.
    RunRecordings(const Timeline& timeline, std::optional<StateFolder> folder,
                  const std::optional<std::filesystem::path>& requested, NoticeList& notices);

    /// The run gets a file of its own from now on. Until then it is only being watched.
    void keepOwn() { ownState_ = std::max(ownState_, OwnFile::due); }
    /// `firstDropped` is the timeline's.
    void update(std::optional<FrameNumber> firstDropped);
    /// Goes over to another timeline, before the old one is destroyed. With a `newRun`, the old
    /// run's own file is left as it is.
    void follow(const Timeline& timeline, std::optional<StateFolder::RunKind> newRun);
    /// Finishes the files, and writes no more.
    void close();

    std::optional<std::filesystem::path> file() const;

private:
    enum class OwnFile { unwanted, due, tried };

    void open(std::optional<Journal>& journal, std::filesystem::path path) const;
    void catchUp(Journal& journal) const;
    void startOwn();
    void attempt(std::optional<Journal>& journal, const std::function<void(Journal&)>& work);
    void finish(std::optional<Journal>& journal);

    const Timeline* timeline_;
    std::optional<StateFolder> folder_;
    NoticeList& notices_;
    std::optional<Journal> requested_;
    std::optional<Journal> own_;
    StateFolder::RunKind kind_ = StateFolder::RunKind::launched;
    OwnFile ownState_ = OwnFile::unwanted;
};

} // namespace palmkvm
