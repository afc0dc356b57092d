#pragma once

#include "replay/session/session.hpp"
#include "replay/storage/library.hpp"

namespace palmkvm {

struct PlayOptions {
    /// The game to begin with, which need not be in the library.
    ProgramPtr game;
    /// What the launcher offers, and where a file that is dropped on it goes.
    Library library = Library();
    /// How each game starts. Only the first gets `recordTo`, and only `game` the arguments.
    SessionOptions session;
    /// Start each game at the time of day, in place of the clock of `session`.
    bool realClock = true;
    /// Where `game` plays an input file or a recording, it starts by these alone.
    std::optional<SessionOptions> playback;
    /// Reload a game when its files change.
    bool watch = false;
};

/// The games that the launcher offers, and how each is to be started.
class GameList {
public:
    /// Holds the library's games, and the game of `options` if it is another.
    explicit GameList(PlayOptions& options);

    std::vector<Manifest> manifests() const;
    /// The place of the game in that file.
    std::size_t find(const std::filesystem::path& path) const;
    /// Read afresh, so that a rebuilt game is picked up. Throws std::runtime_error if it is broken.
    ProgramPtr load(std::size_t game) const;
    /// Copies a program into the library. Throws as Library does.
    Library::Installed install(const std::filesystem::path& file) const {
        return library_.install(*library_.read(file));
    }
    /// Takes in what has been installed or removed.
    void readLibrary();
    /// For the next game to start. `repeat` is the player's setting, which a playback does without.
    SessionOptions nextOptions(const Program& game, std::optional<KeyRepeat> repeat);

    /// What is wrong with the games that were left out.
    std::vector<std::string> takeComplaints() { return std::exchange(complaints_, {}); }

private:
    Library library_;
    ProgramPtr named_; ///< On the command line.
    std::vector<ProgramPtr> games_;
    std::vector<std::string> complaints_;
    SessionOptions options_;
    bool realClock_;
    std::optional<SessionOptions> playback_;
};

} // namespace palmkvm
