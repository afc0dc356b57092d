#pragma once

#include "device/device_time.hpp"
#include "files/files.hpp"
#include "replay/run/host_clock.hpp"

#include <algorithm>
#include <utility>

namespace palmkvm {

/// Notices that any of some files has been written, once the writing has stopped.
class FileWatch {
public:
    static constexpr Millis period = 200ms;

    explicit FileWatch(std::vector<std::filesystem::path> paths)
        : paths_(std::move(paths)), reported_(stamps()), lastSeen_(reported_) {}

    const std::vector<std::filesystem::path>& paths() const { return paths_; }

    bool changed(HostTime now) {
        if (now < nextLook_) {
            return false;
        }
        nextLook_ = now + period / 2;
        const std::vector<FileStamp> seen = stamps();
        const bool steady = std::exchange(lastSeen_, seen) == seen;
        const bool allGone = std::count(seen.begin(), seen.end(), std::nullopt) == std::ssize(seen);
        return steady && !allGone && std::exchange(reported_, seen) != seen;
    }

private:
    std::vector<FileStamp> stamps() const {
        std::vector<FileStamp> all(paths_.size());
        std::transform(paths_.begin(), paths_.end(), all.begin(), stampOf);
        return all;
    }

    std::vector<std::filesystem::path> paths_;
    std::vector<FileStamp> reported_;
    std::vector<FileStamp> lastSeen_;
    HostTime nextLook_;
};

} // namespace palmkvm
