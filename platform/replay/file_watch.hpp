#pragma once

#include "replay/patience.hpp"

#include <filesystem>
#include <optional>
#include <utility>

namespace palmkvm {

/// Notices that a file has been written, once the writing has stopped.
class FileWatch {
public:
    static constexpr Millis period = 200ms;

    explicit FileWatch(std::filesystem::path path)
        : path_(std::move(path)), reported_(stamp()), lastSeen_(reported_) {}

    bool changed() {
        if (HostClock::now() < nextLook_) {
            return false;
        }
        nextLook_ = HostClock::now() + period / 2;
        const auto now = stamp();
        const bool steady = std::exchange(lastSeen_, now) == now;
        return now && steady && std::exchange(reported_, now) != now;
    }

private:
    using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    Stamp stamp() const {
        std::error_code missing;
        const std::pair found{last_write_time(path_, missing), file_size(path_, missing)};
        return missing ? std::nullopt : Stamp(found);
    }

    std::filesystem::path path_;
    Stamp reported_;
    Stamp lastSeen_;
    HostClock::time_point nextLook_;
};

} // namespace palmkvm
