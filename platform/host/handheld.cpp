#include "host/handheld.hpp"

#include <fmt/chrono.h>

namespace palmkvm {

Handheld::Handheld(const WindowOptions& options, Hooks hooks)
    : hooks_(std::move(hooks)), shelf_(options), launcher_(shelf_.manifests()) {
    for (const std::string& complaint : shelf_.complaints()) {
        hooks_.notify(complaint);
    }
}

void Handheld::start(Module game) {
    leave();
    launcher_.select(shelf_.find(game.path()));
    player_ = std::make_unique<Player>(std::move(game), shelf_.nextOptions(), hooks_.patience);
    hooks_.sessionChanged(&player_->session());
}

void Handheld::startFromShelf(std::size_t game) {
    try {
        start(shelf_.load(game));
    } catch (const std::runtime_error& error) {
        hooks_.notify(error.what());
    }
}

void Handheld::restart() {
    if (player_) {
        startFromShelf(shelf_.find(player_->session().timeline().module().path()));
    }
}

void Handheld::leave() {
    if (player_) {
        player_->session().flush();
        passOnNotices();
        hooks_.sessionChanged(nullptr);
        player_.reset();
        launcherLcd_.show(launcher_.screen());
    }
}

void Handheld::input(input::Action action) {
    if (!player_) {
        const auto game = launcher_.handle(action);
        launcherLcd_.show(launcher_.screen());
        if (game) {
            startFromShelf(*game);
        }
    } else if (player_->session().timeline().atEnd() &&
               action == input::Action{input::Press{Button::home}}) {
        leave();
    } else {
        player_->input(std::move(action));
    }
}

void Handheld::update(HostTime now, const Player::Mode& mode) {
    if (player_) {
        player_->update(now, mode);
        passOnNotices();
    } else if (now >= nextMinute_) {
        launcher_.setTime(fmt::format("{:%H:%M}", fmt::localtime(std::time(nullptr))));
        launcherLcd_.show(launcher_.screen());
        nextMinute_ =
            now + 1min - std::chrono::system_clock::now().time_since_epoch() % 1min + 50ms;
    }
}

void Handheld::passOnNotices() const {
    for (std::string& notice : player_->session().takeNotices()) {
        hooks_.notify(std::move(notice));
    }
}

} // namespace palmkvm
