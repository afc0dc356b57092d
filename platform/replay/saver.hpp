#pragma once

#include "replay/data_folder.hpp"
#include "replay/patience.hpp"

#include <utility>

namespace palmkvm {

/// Takes a live run's changes to its data folder: soon, but a few times a second at most.
/// It may outlive a run, so that what the disk has refused is tried again and reaches the next.
class Saver {
public:
    static constexpr Millis period = 250ms;

    explicit Saver(const std::filesystem::path& folder) : folder_(folder) {}

    std::vector<Bytes> load() { return folder_.load(); }
    void continueFrom(std::span<const StoredDatabase> databases) {
        flush();
        folder_.continueFrom(databases);
    }

    void take(std::vector<StoredDatabase> changed, std::span<const Bytes> beams) {
        for (StoredDatabase& database : changed) {
            waiting_[database.name] = std::move(database.file);
        }
        for (const Bytes& beam : beams) {
            folder_.leaveBeam(beam);
            allSaved_ = false;
        }
    }

    bool hasWork() const { return !waiting_.empty() || !allSaved_; }
    /// When `flush` should next be called, if at all.
    std::optional<HostClock::time_point> due() const {
        return hasWork() ? std::optional(nextFlush_) : std::nullopt;
    }
    bool isDue() const { return hasWork() && HostClock::now() >= nextFlush_; }

    /// False if something could not be written, and is still held.
    bool flush() {
        if (!hasWork()) {
            return true;
        }
        for (auto& [name, file] : std::exchange(waiting_, {})) {
            folder_.save({name, std::move(file)});
        }
        allSaved_ = folder_.retry();
        nextFlush_ = HostClock::now() + period;
        return allSaved_;
    }

    const std::string& lastFailure() const { return folder_.lastFailure(); }
    std::vector<std::string> takeNotices() { return folder_.takeNotices(); }

private:
    DataFolder folder_;
    std::map<std::string, Bytes> waiting_;
    bool allSaved_ = true;
    HostClock::time_point nextFlush_;
};

} // namespace palmkvm
