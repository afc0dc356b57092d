#include "host/handheld.hpp"

#include "files/files.hpp"

#include <fmt/format.h>

namespace palmkvm {

Handheld::Handheld(WindowOptions& options, Hooks hooks)
    : hooks_(std::move(hooks)), saver_(options.session.saver), watch_(options.watch),
      games_(options), launcher_(games_.manifests()) {
    passOn(games_.takeComplaints());
}

void Handheld::start(ProgramPtr game) {
    leave();
    launcher_.select(games_.find(game->path()));
    SessionOptions options = games_.nextOptions(
        *game, hooks_.repeatFor ? hooks_.repeatFor(game->manifest()) : std::nullopt);
    player_ = std::make_unique<Player>(std::move(game), std::move(options), hooks_.onProgress);
    if (watch_) {
        player_->watchFiles();
    }
    hooks_.playerChanged(player_.get());
}

void Handheld::startFromList(std::size_t game) {
    try {
        start(games_.load(game));
    } catch (const std::runtime_error& error) {
        hooks_.notify(error.what());
    }
}

void Handheld::restart() {
    if (player_) {
        startFromList(games_.find(player_->session().timeline().program()->path()));
    }
}

void Handheld::leave() {
    if (player_) {
        player_->session().leave();
        passOn(player_->session().takeNotices());
        hooks_.playerChanged(nullptr);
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
            startFromList(*game);
        }
    } else if (player_->session().timeline().atEnd() &&
               action == input::Action{input::Press{Button::home}}) {
        leave();
    } else {
        player_->input(std::move(action));
    }
}

void Handheld::receive(const std::filesystem::path& file) {
    try {
        if (player_) {
            input(input::Beam{readFile(file, input::Beam::sizeLimit)});
            hooks_.notify("Beamed " + file.filename().string());
        } else {
            install(file);
        }
    } catch (const std::runtime_error& error) {
        hooks_.notify(fmt::format("Not {}: {}", player_ ? "beamed" : "installed", error.what()));
    }
}

void Handheld::install(const std::filesystem::path& file) {
    const Library::Installed installed = games_.install(file);
    launcher_ = Launcher(games_.manifests());
    launcher_.select(games_.find(installed.path));
    nextMinute_ = {}; // for the new launcher's clock
    hooks_.notify(installed.describe());
    passOn(games_.takeComplaints());
}

void Handheld::update(HostTime now, const Player::Mode& mode) {
    if (player_) {
        player_->update(now, mode);
        passOn(player_->session().takeNotices());
    } else if (now >= nextMinute_) {
        launcher_.setTime(timeOfDay("%H:%M"));
        launcherLcd_.show(launcher_.screen());
        nextMinute_ =
            now + 1min - std::chrono::system_clock::now().time_since_epoch() % 1min + 50ms;
    }
    if (saver_) {
        saver_->flushIfDue(now);
        passOn(saver_->takeNotices());
    }
}

std::optional<HostTime> Handheld::due() const {
    return earliestOf(
        {player_ ? player_->due() : nextMinute_, saver_ ? saver_->due() : std::nullopt});
}

void Handheld::passOn(std::vector<std::string> notices) const {
    for (std::string& notice : notices) {
        hooks_.notify(std::move(notice));
    }
}

} // namespace palmkvm
