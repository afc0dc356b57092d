#include "host/commands.hpp"

#include "files/files.hpp"

#include <fmt/format.h>

namespace palmkvm {
namespace {

bool repeatsWhileHeld(KeyAction action) {
    return action == KeyAction::step || action == KeyAction::stepBack ||
           action == KeyAction::quieter || action == KeyAction::louder;
}

} // namespace

Player::Mode Commands::mode() const {
    return {.speed = fast_   ? window_.settings->fastSpeed
                     : slow_ ? window_.settings->slowSpeed
                             : 100,
            .rewinding = rewinding_,
            .suspended = overlays_.anyOpen() || window_.view.hidden(),
            .slowPanel = look() == Look::authentic,
            .refreshPeriod = window_.view.refreshPeriod()};
}

void Commands::carryOut(Command command) {
    const bool down = command.phase != Command::Phase::released;
    if (command.action == KeyAction::rewind) {
        rewinding_ = down;
        window_.speaker.silence();
    } else if (command.action == KeyAction::fast) {
        fast_ = down;
    } else if (command.phase == Command::Phase::pressed ||
               (down && repeatsWhileHeld(command.action))) {
        perform(command.action);
    }
}

void Commands::perform(KeyAction action) {
    if (isSetting(action)) {
        return changeSetting(action);
    }
    if (overlays_.perform(action)) {
        return;
    }
    switch (action) {
    case KeyAction::launcher:
        return handheld_.leave();
    case KeyAction::restart:
        return handheld_.restart();
    case KeyAction::paste:
        return paste(sdl::Owned<char>(SDL_GetClipboardText()).get());
    case KeyAction::screenshot:
        return capture(".png", [this](const std::filesystem::path& path, PictureStyle style) {
            savePng(handheld_.shades(), path, style);
            window_.notices.report("Saved " + path.string());
        });
    case KeyAction::gif:
        return gif_ ? finishGif()
                    : capture(".gif", [this](const std::filesystem::path& path,
                                             PictureStyle style) { gif_.emplace(path, style); });
    case KeyAction::debugger: {
        const bool open = window_.dock.panel() == nullptr;
        window_.view.arrange({window_.settings->skin, open});
        return window_.dock.setOpen(open);
    }
    case KeyAction::quit:
        quitting_ = true;
        return;
    default:
        if (handheld_.player() != nullptr) {
            performInGame(action, *handheld_.player());
        }
    }
}

void Commands::changeSetting(KeyAction action) {
    SettingsFile& settings = window_.settings;
    switch (action) {
    case KeyAction::slow:
        slow_ = !slow_;
        return;
    case KeyAction::look:
        settings.set(&Settings::look, after(look()));
        lookOverride_.reset();
        return window_.notices.announce("LCD look", std::string(info(look()).name));
    case KeyAction::skin:
        settings.set(&Settings::skin, !settings->skin);
        return window_.view.arrange({settings->skin, window_.dock.panel() != nullptr});
    case KeyAction::fullScreen:
        settings.set(&Settings::fullScreen, !settings->fullScreen);
        return window_.view.setFullScreen(settings->fullScreen);
    case KeyAction::mute:
        return settings.set(&Settings::mute, !settings->mute);
    default:
        settings.set(
            &Settings::volume,
            std::clamp(settings->volume + (action == KeyAction::louder ? 10 : -10), 0, 100));
        settings.set(&Settings::mute, false);
        window_.notices.announce("Volume", fmt::format("{}%", settings->volume));
        window_.speaker.setVolume(settings->volume);
        window_.speaker.silence();
        window_.speaker.play(std::array{Tone{.duration = 70ms, .hertz = 500}}, 100);
    }
}

void Commands::performInGame(KeyAction action, Player& player) {
    if (action == KeyAction::save) {
        return player.quickSave();
    }
    window_.speaker.silence();
    switch (action) {
    case KeyAction::pause:
        return player.setPaused(!player.paused());
    case KeyAction::step:
        return player.step();
    case KeyAction::stepBack:
        return player.stepBack();
    case KeyAction::load:
        return player.quickLoad();
    default:
        return;
    }
}

void Commands::paste(std::string_view text) {
    constexpr std::size_t limit = 4096;
    if (text.size() > limit) {
        window_.notices.show(fmt::format("Not pasted: the text is over {} bytes", limit));
    } else {
        window_.input.type(text);
    }
}

bool Commands::intercept(const input::Action& action) {
    if (overlays_.handle(action)) {
        return true;
    }
    if (action == input::Action{input::Press{Button::power}} && !handheld_.wantsSystemKeys()) {
        // As on a Palm, where holding it works the backlight.
        lookOverride_ = withBacklightSwitched(look(), window_.settings->look);
        return true;
    }
    return false;
}

// ---- Captures ----

void Commands::capture(
    std::string_view ending,
    const std::function<void(const std::filesystem::path&, PictureStyle)>& write) {
    const Player* player = handheld_.player();
    const std::string name = player != nullptr ? player->session().manifest().name : "launcher";
    std::filesystem::path path;
    try {
        path = claimDatedFile(window_.folders.captures() / name, ending);
        write(path, {look(), window_.settings->captureScale});
    } catch (const std::runtime_error& error) {
        std::error_code neverMade;
        std::filesystem::remove(path, neverMade);
        window_.notices.report(error.what());
    }
}

void Commands::update(HostTime now) {
    try {
        if (gif_) {
            gif_->add(handheld_.shades(), now);
        }
    } catch (const std::runtime_error& error) {
        window_.notices.report(error.what());
        gif_.reset();
    }
}

void Commands::finishGif() {
    try {
        if (gif_) {
            gif_->finish(HostClock::now());
            window_.notices.report("Saved " + gif_->path().string());
        }
    } catch (const std::runtime_error& error) {
        window_.notices.report(error.what());
    }
    gif_.reset();
}

} // namespace palmkvm
