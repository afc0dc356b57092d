#pragma once

#include "device/frame.hpp"
#include "device/observer.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace palmkvm {

/// Words each frame as a line of JSON.
class Trace final : public Observer {
public:
    void drew(const DrawCall& call) override;
    void wrote(const WordWrite& write) override {
        writes_ += write.to.bitmap != BitmapId::none ? write.count : 0;
    }

    /// The frame must have its hash.
    std::string endFrame(const Frame& frame);

private:
    fmt::memory_buffer calls_;
    int writes_ = 0;
    /// Each source file's name as the start of a JSON string.
    std::unordered_map<const char*, std::string> files_;
};

} // namespace palmkvm
