#pragma once

#include "replay/history/recording.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace palmkvm {

/// Writes a run as a recording's text, piece by piece as it grows.
class Recorder {
public:
    /// Begins with the header. `history` holds the start and the input, which may grow. A copy of
    /// a Recorder goes on from the same place.
    Recorder(std::string_view game, const Recording& history);

    /// A database is left out until the run has used it. This adds all that the run was given of
    /// each of these, if it is not there already.
    void includeDatabases(std::span<const std::string> names);
    /// Adds a frame, which must have its hash, and the input that came before its end.
    void add(const Frame& frame);
    void finish(Micros end);

    /// What has been added since this was last called.
    std::string take() { return std::exchange(text_, {}); }

private:
    void addInputThrough(Micros time);
    void addEvent(const InputEvent& event);

    const Recording* history_;
    std::size_t nextEvent_ = 0;
    std::set<std::string> databases_;
    std::string text_;
};

} // namespace palmkvm
