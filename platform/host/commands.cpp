// What the Emulator does for its own keys, for the help overlay and for the side panel.

#include "host/emulator.hpp"

#include <fmt/core.h>

namespace palmkvm {
namespace {

bool repeats(Action action) {
    return action == Action::step || action == Action::stepBack || action == Action::quieter ||
           action == Action::louder;
}

/// Those whose effect the help overlay itself shows.
bool isSetting(Action action) {
    return action == Action::slow || (action >= Action::look && action <= Action::louder);
}

} // namespace

void Emulator::carryOut(Command command) {
    const bool down = command.phase != Command::Phase::released;
    if (command.action == Action::rewind) {
        rewinding_ = down;
        speaker_.silence();
    } else if (command.action == Action::fast) {
        fast_ = down;
    } else if (command.phase == Command::Phase::pressed || (down && repeats(command.action))) {
        perform(command.action);
    }
}

void Emulator::perform(Action action) {
    // Esc closes the overlay first, so that reading the help never costs a game.
    if (help_ && !isSetting(action)) {
        help_.reset();
        if (action == Action::help || action == Action::launcher) {
            return;
        }
    }
    switch (action) {
    case Action::launcher:
        handheld_.leave();
        break;
    case Action::help:
        input_.releaseAll();
        help_.emplace();
        updateHelp();
        break;
    case Action::slow:
        slow_ = !slow_;
        break;
    case Action::restart:
        handheld_.restart();
        break;
    case Action::paste:
        paste(sdl::Owned<char>(SDL_GetClipboardText()).get());
        break;
    case Action::screenshot:
        takeScreenshot();
        break;
    case Action::gif:
        toggleFilm();
        break;
    case Action::look:
        settings_.set(&Settings::look,
                      looks[(static_cast<std::size_t>(look()) + 1) % looks.size()].look);
        lookOverride_.reset();
        announce("LCD look", std::string(info(look()).name));
        break;
    case Action::skin:
        settings_.set(&Settings::skin, !settings_->skin);
        view_.arrange({settings_->skin, panelOpen_});
        redraw();
        break;
    case Action::fullScreen:
        settings_.set(&Settings::fullScreen, !settings_->fullScreen);
        view_.setFullScreen(settings_->fullScreen);
        break;
    case Action::mute:
        settings_.set(&Settings::mute, !settings_->mute);
        break;
    case Action::quieter:
    case Action::louder:
        changeVolume(action == Action::louder ? 10 : -10);
        break;
    case Action::debugger:
        setPanelOpen(!panelOpen_);
        break;
    case Action::quit:
        closing_ = true;
        break;
    default:
        if (player() != nullptr) {
            performInGame(action, *player());
        }
    }
}

void Emulator::performInGame(Action action, Player& player) {
    if (action != Action::save) {
        speaker_.silence();
    }
    switch (action) {
    case Action::pause:
        player.setPaused(!player.paused());
        break;
    case Action::step:
        player.step();
        break;
    case Action::stepBack:
        player.stepBack();
        break;
    case Action::save:
        player.session().quickSave();
        break;
    case Action::load:
        player.quickLoad();
        break;
    default:
        break;
    }
}

void Emulator::pickFromHelp() {
    if (const auto action = help_->selected()) {
        if (!isSetting(*action)) {
            help_.reset();
        }
        perform(*action);
    }
}

void Emulator::updateHelp() {
    if (help_) {
        Help::Facts facts{input_.bindings(),
                          input_.lastUsed(),
                          player() != nullptr ? player()->session().manifest().title : "",
                          *settings_,
                          slow_,
                          settings_.path()};
        facts.settings.look = look();
        help_->update(facts, view_.layout());
    }
}

void Emulator::setPanelOpen(bool open) {
    panelOpen_ = open;
    view_.arrange({settings_->skin, open});
    if (open) {
        panel_.open(view_.window(), view_.renderer(), *this);
        panel_.setSession(player() != nullptr ? &player()->session() : nullptr);
    } else {
        panel_.setSession(nullptr);
        panel_.close();
        SDL_StartTextInput(); // in case the panel has turned it off
    }
    redraw();
}

void Emulator::changeVolume(int by) {
    settings_.set(&Settings::volume, std::clamp(settings_->volume + by, 0, 100));
    settings_.set(&Settings::mute, false);
    announce("Volume", fmt::format("{}%", settings_->volume));
    speaker_.setVolume(settings_->volume);
    speaker_.silence();
    speaker_.play(std::array{Tone{.duration = 70ms, .hertz = 500}}, 100);
}

void Emulator::paste(std::string_view text) {
    constexpr std::size_t limit = 4096;
    if (text.size() > limit) {
        notify(fmt::format("Not pasted: the text is over {} bytes", limit));
    } else {
        input_.type(text);
    }
}

std::filesystem::path Emulator::capturePath(std::string_view ending) const {
    return newCapturePath(folders_.captures(),
                          player() != nullptr ? player()->session().manifest().name : "launcher",
                          ending);
}

void Emulator::takeScreenshot() {
    try {
        const std::filesystem::path path = capturePath(".png");
        savePng(handheld_.shades(), path, {look(), settings_->captureScale});
        report("Saved " + path.string());
    } catch (const std::runtime_error& error) {
        report(error.what());
    }
}

void Emulator::toggleFilm() {
    try {
        if (!keyFilm_) {
            keyFilm_.emplace(capturePath(".gif"), PictureStyle{look(), settings_->captureScale});
            return;
        }
        keyFilm_->finish(HostClock::now());
        report("Saved " + keyFilm_->path().string());
    } catch (const std::runtime_error& error) {
        report(error.what());
    }
    keyFilm_.reset();
}

void Emulator::announce(std::string topic, const std::string& value) {
    std::string text = topic + ": " + value;
    notices_.add(std::move(text), HostClock::now(), std::move(topic));
}

void Emulator::report(const std::string& notice) {
    tell(notice);
    notify(notice);
}

// ---- For the side panel ----

const std::string& Emulator::stopReason() const {
    static const std::string none;
    return player() != nullptr ? player()->stopReason() : none;
}

void Emulator::setPaused(bool paused) {
    later([paused](Player& player) { player.setPaused(paused); });
}

void Emulator::step() {
    later(&Player::step);
}

void Emulator::stepBack() {
    later(&Player::stepBack);
}

void Emulator::seek(FrameNumber frame) {
    later([frame](Player& player) { player.seek(frame); });
}

void Emulator::quickSave() {
    later([](Player& player) { player.session().quickSave(); });
}

void Emulator::quickLoad() {
    later(&Player::quickLoad);
}

} // namespace palmkvm
