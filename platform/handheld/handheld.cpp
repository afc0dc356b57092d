#include "handheld/handheld.hpp"

#include "files/files.hpp"
#include "handheld/run_preview.hpp"

#include <fmt/format.h>

namespace palmkvm {

Handheld::Handheld(PlayOptions& options, Hooks hooks)
    : hooks_(std::move(hooks)), saver_(options.session.saver),
      stateFolder_(options.session.stateFolder), watch_(options.watch), games_(options),
      launcher_(games_.manifests()) {
    passOn(games_.takeComplaints());
}

void Handheld::start(const ProgramPtr& game, std::optional<Recording> history) {
    leave();
    launcher_.select(games_.find(game->path()));
    SessionOptions options = games_.nextOptions(
        *game, hooks_.repeatFor ? hooks_.repeatFor(game->manifest()) : std::nullopt);
    if (history) {
        options.history = std::move(*history);
    }
    player_ = std::make_unique<Player>(game, std::move(options), hooks_.onProgress);
    if (watch_) {
        player_->watchFiles();
    }
    hooks_.playerChanged(player_.get());
}

void Handheld::startFromList(std::size_t game, ResumeOffer::Answer answer) {
    try {
        const ProgramPtr program = games_.load(game);
        const auto latest = answer == ResumeOffer::Answer::goOn
                                ? stateFolder_->latestRecording(program->manifest().name)
                                : std::nullopt;
        start(program, latest ? std::optional(loadRecording(*latest)) : std::nullopt);
        if (latest) {
            player_->resume();
        }
    } catch (const std::runtime_error& error) {
        hooks_.notify(error.what());
    }
}

void Handheld::restart() {
    if (player_) {
        startFromLibrary(player_->session().timeline().program()->path());
    }
}

void Handheld::leave() {
    if (player_) {
        keepPicture();
        player_->session().leave();
        passOn(player_->session().takeNotices());
        hooks_.playerChanged(nullptr);
        player_.reset();
    }
    offer_.reset();
    launcherLcd_.show(screen());
}

/// For the launcher's offer to go on, which a game that has failed or quit by itself does not get.
void Handheld::keepPicture() const {
    const Session& session = player_->session();
    if (!stateFolder_ || !session.recordingFile()) {
        return;
    }
    const std::filesystem::path path = stateFolder_->leftPicture(session.manifest().name);
    const Timeline& timeline = session.timeline();
    try {
        if (timeline.leftByHome()) {
            savePbm(screenAtHome_, path);
        } else if (!timeline.failure() &&
                   session.state().ending.value_or(Ending::userLeft) == Ending::userLeft) {
            savePbm(player_->screen(), path);
        } else {
            std::filesystem::remove(path);
        }
    } catch (const std::runtime_error&) { // a full disk has been told of already
    }
}

void Handheld::saveAll() const {
    if (saver_ && !saver_->flush()) {
        throw std::runtime_error("what a game last stored is lost: " + saver_->lastFailure());
    }
}

void Handheld::input(input::Action action) {
    if (!player_) {
        chooseOnLauncher(action);
        return launcherLcd_.show(screen());
    }
    if (action == input::Action{input::Press{Button::home}}) {
        if (player_->session().timeline().atEnd()) {
            return leave();
        }
        screenAtHome_ = player_->screen();
    }
    player_->input(std::move(action));
}

void Handheld::chooseOnLauncher(const input::Action& action) {
    if (offer_) {
        if (action == input::Action{input::Press{Button::home}}) {
            offer_.reset();
        } else if (const auto answer = offer_->handle(action)) {
            startFromList(launcher_.selected(), *answer);
        }
    } else if (const auto game = launcher_.handle(action)) {
        const std::filesystem::path picture =
            stateFolder_ ? stateFolder_->leftPicture(games_.manifests()[*game].name) : "";
        if (const auto left = previewOf(picture, picture)) {
            offer_.emplace(left->picture, left->when);
        } else {
            startFromList(*game);
        }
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

std::filesystem::path Handheld::install(const std::filesystem::path& file) {
    const Library::Installed installed = games_.install(file);
    hooks_.notify(installed.describe());
    readLibrary();
    launcher_.select(games_.find(installed.path));
    return installed.path;
}

void Handheld::readLibrary() {
    games_.readLibrary();
    offer_.reset();
    launcher_ = Launcher(games_.manifests());
    nextMinute_ = {}; // for the new launcher's clock
    passOn(games_.takeComplaints());
}

void Handheld::update(HostTime now, const Player::Mode& mode) {
    if (player_) {
        player_->update(now, mode);
        passOn(player_->session().takeNotices());
    } else if (now >= nextMinute_) {
        launcher_.setTime(timeOfDay("%H:%M"));
        launcherLcd_.show(screen());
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
