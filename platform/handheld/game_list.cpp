#include "handheld/game_list.hpp"

#include <algorithm>

namespace palmkvm {
namespace {

bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code gone;
    return a == b || std::filesystem::equivalent(a, b, gone);
}

} // namespace

GameList::GameList(PlayOptions& options)
    : library_(options.library), named_(options.game), options_(options.session),
      realClock_(options.realClock), playback_(std::exchange(options.playback, {})) {
    readLibrary();
}

void GameList::readLibrary() {
    games_.clear();
    for (const std::filesystem::path& path : library_.paths()) {
        try {
            games_.push_back(named_ && isSameFile(path, named_->path()) ? named_
                                                                        : library_.read(path));
        } catch (const std::runtime_error& error) {
            complaints_.emplace_back(error.what());
        }
    }
    if (named_ && find(named_->path()) == games_.size()) {
        games_.push_back(named_);
    }
}

std::vector<Manifest> GameList::manifests() const {
    std::vector<Manifest> all;
    all.reserve(games_.size());
    for (const ProgramPtr& game : games_) {
        all.push_back(game->manifest());
    }
    return all;
}

std::size_t GameList::find(const std::filesystem::path& path) const {
    return std::find_if(games_.begin(), games_.end(),
                        [&](const ProgramPtr& game) { return isSameFile(game->path(), path); }) -
           games_.begin();
}

ProgramPtr GameList::load(std::size_t game) const {
    if (game >= games_.size()) {
        throw std::runtime_error("That program is no longer installed");
    }
    return games_[game]->readAgain();
}

SessionOptions GameList::nextOptions(const Program& game, std::optional<KeyRepeat> repeat) {
    SessionOptions next = options_;
    options_.recordTo.reset();
    if (playback_) {
        return *std::exchange(playback_, std::nullopt);
    }
    Start& start = next.history.start;
    start.repeat = repeat;
    if (realClock_) {
        start.clock =
            std::chrono::floor<Millis>(std::chrono::system_clock::now().time_since_epoch());
    }
    if (!named_ || !isSameFile(game.path(), named_->path())) {
        start.mainClass.clear();
        start.arguments.clear();
    }
    return next;
}

} // namespace palmkvm
