#pragma once

#include "replay/run/protocol.hpp"
#include "replay/storage/data_folder.hpp"

namespace palmkvm {

/// Keeps a live run and its data folder in step. The run's changes go to the folder soon, but a few
/// times a second at most. It may outlive a run, so that what the disk has refused is tried again
/// and reaches the next.
class Saver {
public:
    static constexpr Millis period = 250ms;

    explicit Saver(const std::filesystem::path& folder) : folder_(folder) {}

    /// The databases for a new run.
    std::vector<Bytes> load() { return folder_.load(); }
    /// Whether a run that was in step with the folder may no longer be. Unless it is `urgent`, this
    /// looks only once a `period`.
    bool folderHasChanged(bool urgent);
    /// The events that give the folder's present contents to a run which holds these.
    std::vector<input::Action> syncEvents(DatabaseHashes held);

    /// Takes what the game has stored and beamed.
    void take(Reply& reply);
    /// When `flush` should next be called, if at all.
    std::optional<HostTime> due() const {
        return folder_.holdsUnsaved() ? std::optional(nextFlush_) : std::nullopt;
    }
    void flushIfDue(HostTime now = HostClock::now());
    /// False if something could not be written, and is still held.
    bool flush();

    /// As DataFolder::import.
    void import(Bytes file);
    /// Goes up whenever the folder may have been written.
    std::uint64_t revision() const { return revision_; }

    const std::string& lastFailure() const { return folder_.lastFailure(); }
    std::vector<std::string> takeNotices() { return folder_.takeNotices(); }

private:
    DataFolder folder_;
    HostTime nextFlush_;
    HostTime nextLook_;
    std::uint64_t revision_ = 0;
};

} // namespace palmkvm
