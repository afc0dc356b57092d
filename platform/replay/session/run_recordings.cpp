#include "replay/session/run_recordings.hpp"

namespace palmkvm {

namespace fs = std::filesystem;

RunRecordings::RunRecordings(const Timeline& timeline, std::optional<StateFolder> folder,
                             const std::optional<fs::path>& requested, NoticeList& notices)
    : timeline_(&timeline), folder_(std::move(folder)), notices_(notices) {
    if (requested) {
        open(requested_, *requested);
    }
}

void RunRecordings::open(std::optional<Journal>& journal, fs::path path) const {
    journal.emplace(std::move(path), timeline_->program()->manifest().name, timeline_->history());
    catchUp(*journal);
}

void RunRecordings::catchUp(Journal& journal) const {
    journal.append(std::span(timeline_->frames()).subspan(journal.frameCount()),
                   timeline_->databasesUsed());
    if (const std::optional<Failure>& failure = timeline_->failure()) {
        journal.finish(failure->endOfRecording());
    }
}

void RunRecordings::update(std::optional<FrameNumber> firstDropped) {
    for (std::optional<Journal>* each : {&requested_, &own_}) {
        attempt(*each, [&](Journal& journal) {
            if (firstDropped) {
                journal.truncate(*firstDropped);
            }
            catchUp(journal);
        });
    }
    if (folder_ && ownState_ == OwnFile::due &&
        (!timeline_->frames().empty() || timeline_->failure())) {
        startOwn();
    }
}

/// Older runs make way only for one that has been written, and one that has not leaves no file.
void RunRecordings::startOwn() {
    ownState_ = OwnFile::tried;
    const std::string& game = timeline_->program()->manifest().name;
    fs::path path;
    try {
        path = folder_->newRecording(game, kind_);
        open(own_, path);
        folder_->prune(game, kind_);
    } catch (const std::runtime_error& error) {
        own_.reset();
        std::error_code neverMade;
        fs::remove(path, neverMade);
        notices_.push_back(fmt::format("This run is not being recorded: {}", error.what()));
    }
}

void RunRecordings::follow(const Timeline& timeline, std::optional<StateFolder::RunKind> newRun) {
    if (newRun) {
        finish(own_);
        kind_ = *newRun;
        ownState_ = OwnFile::unwanted;
    }
    timeline_ = &timeline;
    for (std::optional<Journal>* each : {&requested_, &own_}) {
        attempt(*each, [&](Journal& old) { open(*each, old.path()); });
    }
}

void RunRecordings::close() {
    finish(requested_);
    finish(own_);
    ownState_ = OwnFile::tried;
}

void RunRecordings::finish(std::optional<Journal>& journal) {
    const std::vector<Frame>& frames = timeline_->frames();
    attempt(journal, [&](Journal& it) { it.finish(frames.empty() ? 0us : frames.back().end); });
    journal.reset();
}

void RunRecordings::attempt(std::optional<Journal>& journal,
                            const std::function<void(Journal&)>& work) {
    try {
        if (journal) {
            work(*journal);
        }
    } catch (const std::runtime_error& error) {
        journal.reset();
        notices_.push_back(fmt::format("The recording has stopped: {}", error.what()));
    }
}

std::optional<fs::path> RunRecordings::file() const {
    const std::optional<Journal>& first = requested_ ? requested_ : own_;
    return first ? std::optional(first->path()) : std::nullopt;
}

} // namespace palmkvm
