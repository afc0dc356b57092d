#pragma once

#include "replay/recording.hpp"

#include <fmt/format.h>

namespace palmkvm {

/// Writes a run as a recording's text, piece by piece as it grows.
class Recorder {
public:
    /// Begins with the header. `input` is the whole run's, and may grow.
    Recorder(std::string_view game, const Start& start, const std::vector<InputEvent>& input);

    /// Adds a frame, which must have its hash, and the input that came before its end.
    void add(const Frame& frame);
    void finish(Micros end);

    /// What has been added since this was last called.
    std::string take();

private:
    void addInputThrough(Micros time);

    const std::vector<InputEvent>* input_;
    std::size_t nextEvent_ = 0;
    fmt::memory_buffer text_;
};

} // namespace palmkvm
