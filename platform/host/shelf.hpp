#pragma once

#include "host/launcher.hpp"
#include "host/window.hpp"

namespace palmkvm {

/// The games that the launcher offers, and how each is to be started.
class Shelf {
public:
    /// Holds the shipped games, and the game of `options` if it is another.
    explicit Shelf(const WindowOptions& options);

    const std::vector<Manifest>& manifests() const { return manifests_; }
    /// The place of the game in that file.
    std::size_t find(const std::filesystem::path& path) const;
    /// Read afresh, so that a rebuilt game is picked up. Throws as Module does.
    Module load(std::size_t game) const { return Module(paths_[game]); }
    /// For the next game to start. See WindowOptions.
    SessionOptions nextOptions();

    /// What is wrong with the games that were left out.
    const std::vector<std::string>& complaints() const { return complaints_; }

private:
    std::vector<std::filesystem::path> paths_;
    std::vector<Manifest> manifests_;
    std::vector<std::string> complaints_;
    SessionOptions options_;
    bool realClock_;
    std::optional<SessionOptions> playback_;
};

} // namespace palmkvm
