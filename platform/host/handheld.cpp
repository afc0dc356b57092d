#include "host/handheld.hpp"

#include <fmt/chrono.h>

namespace palmkvm {

Handheld::Handheld(const WindowOptions& options, Hooks hooks)
    : hooks_(std::move(hooks)), saver_(options.session.saver), shelf_(options),
      launcher_(shelf_.manifests()) {
    passOn(shelf_.complaints());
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
        passOn(player_->session().takeNotices());
        hooks_.sessionChanged(nullptr);
        player_.reset();
        launcherLcd_.show(launcher_.screen());
    }
}

void Handheld::saveAll() const {
    if (saver_ && !saver_->flush()) {
        throw std::runtime_error("what a game last stored is lost: " + saver_->lastFailure());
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
        passOn(player_->session().takeNotices());
    } else {
        updateLauncher(now);
    }
}

std::optional<HostTime> Handheld::due() const {
    if (player_) {
        return player_->due();
    }
    return std::min(nextMinute_, saver_ ? saver_->due().value_or(nextMinute_) : nextMinute_);
}

void Handheld::updateLauncher(HostTime now) {
    if (saver_ && saver_->isDue()) { // a write that the disk has refused
        saver_->flush();
        passOn(saver_->takeNotices());
    }
    if (now >= nextMinute_) {
        launcher_.setTime(fmt::format("{:%H:%M}", fmt::localtime(std::time(nullptr))));
        launcherLcd_.show(launcher_.screen());
        nextMinute_ =
            now + 1min - std::chrono::system_clock::now().time_since_epoch() % 1min + 50ms;
    }
}

void Handheld::passOn(std::vector<std::string> notices) const {
    for (std::string& notice : notices) {
        hooks_.notify(std::move(notice));
    }
}

} // namespace palmkvm
