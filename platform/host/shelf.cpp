#include "host/shelf.hpp"

#include <algorithm>

namespace palmkvm {

Shelf::Shelf(const WindowOptions& options)
    : options_(options.session), realClock_(options.realClock), playback_(options.playback) {
    const auto add = [this](const Module& game) {
        paths_.push_back(game.path());
        manifests_.push_back(game.manifest());
    };
    for (const std::filesystem::path& path : shippedGames()) {
        try {
            add(Module(path));
        } catch (const std::runtime_error& error) {
            complaints_.emplace_back(error.what());
        }
    }
    if (options.game && find(options.game->path()) == paths_.size()) {
        add(*options.game);
    }
}

std::size_t Shelf::find(const std::filesystem::path& path) const {
    return std::find_if(paths_.begin(), paths_.end(),
                        [&](const std::filesystem::path& each) {
                            std::error_code gone;
                            return each == path || std::filesystem::equivalent(each, path, gone);
                        }) -
           paths_.begin();
}

SessionOptions Shelf::nextOptions() {
    if (realClock_) {
        options_.history.start.clock =
            std::chrono::floor<Millis>(std::chrono::system_clock::now().time_since_epoch());
    }
    SessionOptions next = std::exchange(playback_, std::nullopt).value_or(options_);
    options_.recordTo.reset();
    return next;
}

} // namespace palmkvm
