#pragma once

#include <sys/uio.h>

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

namespace palmkvm::dwarf {

/// Reads this process's memory. False for a bad address, which does no harm.
bool readMemory(std::uintptr_t address, std::span<std::byte> to);

/// All that some work took from `readMemory`. While those bytes stay the same, so does its result,
/// and to check them is far quicker than to go through the debug information again.
class Readings {
public:
    explicit Readings(const std::function<void()>& work);

    bool stillHold();

private:
    /// Gathers the bytes into one range a page, since the system's cost goes by pages.
    void pack(const std::map<std::uintptr_t, std::byte>& seen);

    struct Expected {
        std::size_t offset; ///< In `buffer_`.
        std::byte value;
    };
    std::vector<iovec> ranges_;
    std::vector<std::byte> buffer_;
    std::vector<Expected> expected_;
    bool complete_ = true; ///< No read failed.
};

} // namespace palmkvm::dwarf
