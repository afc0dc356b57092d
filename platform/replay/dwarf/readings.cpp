#include "replay/dwarf/readings.hpp"

#include <unistd.h>

#include <algorithm>
#include <bit>

namespace palmkvm::dwarf {
namespace {

struct ReadLog {
    std::map<std::uintptr_t, std::byte> seen;
    bool failed = false;
};

/// Set while a Readings is being made.
ReadLog* openLog = nullptr;

bool gather(std::span<const iovec> ranges, std::span<std::byte> to) {
    const iovec local{to.data(), to.size()};
    return process_vm_readv(getpid(), &local, 1, ranges.data(), ranges.size(), 0) == std::ssize(to);
}

} // namespace

bool readMemory(std::uintptr_t address, std::span<std::byte> to) {
    const iovec range{std::bit_cast<void*>(address), to.size()};
    const bool isRead = gather({&range, 1}, to);
    if (openLog != nullptr) {
        openLog->failed = openLog->failed || !isRead;
        for (const std::byte value : to) {
            openLog->seen[address++] = value;
        }
    }
    return isRead;
}

Readings::Readings(const std::function<void()>& work) {
    ReadLog log;
    openLog = &log;
    work();
    openLog = nullptr;
    complete_ = !log.failed;
    pack(log.seen);
}

void Readings::pack(const std::map<std::uintptr_t, std::byte>& seen) {
    constexpr std::uintptr_t pageSize = 4096;
    std::uintptr_t last = 0;
    for (const auto& [address, value] : seen) {
        if (ranges_.empty() || address / pageSize != last / pageSize) {
            ranges_.push_back({std::bit_cast<void*>(address), 0});
            last = address - 1;
        }
        ranges_.back().iov_len += address - last;
        buffer_.resize(buffer_.size() + address - last);
        expected_.push_back({buffer_.size() - 1, value});
        last = address;
    }
}

bool Readings::stillHold() {
    return complete_ && gather(ranges_, buffer_) &&
           std::all_of(expected_.begin(), expected_.end(),
                       [&](const Expected& each) { return buffer_[each.offset] == each.value; });
}

} // namespace palmkvm::dwarf
