#include "host/emulator.hpp"

#include "files/files.hpp"

#include <fmt/core.h>

namespace palmkvm {
namespace {

bool isRelease(const SDL_Event& event) {
    return event.type == SDL_KEYUP || event.type == SDL_MOUSEBUTTONUP;
}

} // namespace

int runWindow(WindowOptions options, SidePanel& panel) {
    return Emulator(std::move(options), panel).run();
}

Emulator::Emulator(WindowOptions options, SidePanel& panel)
    : options_(std::move(options)), panel_(panel),
      view_({settings_->skin, options_.openPanel}, settings_->scale, settings_->fullScreen),
      handheld_(options_, {[this](ShareDone progress) { return keepWaiting(progress); },
                           [this](Session* session) { sessionChanged(session); },
                           [this](std::string notice) { notify(std::move(notice)); }}) {
    sessionChanged(nullptr);
}

Emulator::~Emulator() {
    if (panelOpen_) {
        panel_.setSession(nullptr);
        panel_.close();
    }
}

// ---- The loop ----

int Emulator::run() {
    if (options_.gif) {
        commandLineFilm_.emplace(*options_.gif, PictureStyle{look()});
    }
    startFirstGame();
    while (!closing_) {
        // The game catches up first, so that what the player has done is stamped with the present.
        advance();
        while (const auto event = closing_ ? std::nullopt : events_.take()) {
            handle(*event);
        }
        if (mustAdvance_) {
            advance();
        }
        draw();
        if (!closing_ && requests_.empty()) {
            events_.wait(due(), gamepads_.any());
        }
    }
    return finish();
}

void Emulator::startFirstGame() {
    if (options_.game) {
        handheld_.start(*std::exchange(options_.game, {}));
        if (options_.startAt) {
            player()->seek(*options_.startAt);
        } else if (options_.resume) {
            player()->resume();
        }
    }
    if (options_.openPanel) {
        setPanelOpen(true);
    }
}

Player::Mode Emulator::mode() const {
    return {.speed = fast_   ? settings_->fastSpeed
                     : slow_ ? settings_->slowSpeed
                             : 100,
            .rewinding = rewinding_,
            .suspended = help_ || view_.hidden(),
            .slowPanel = look() == Look::authentic,
            .refreshPeriod = view_.refreshPeriod()};
}

void Emulator::advance() {
    mustAdvance_ = false;
    for (const auto& request : std::exchange(requests_, {})) {
        if (player() != nullptr) {
            request(*player());
        }
        redraw();
    }
    speaker_.setVolume(settings_->mute ? 0 : settings_->volume);
    handheld_.update(HostClock::now(), mode());
    if (player() != nullptr) {
        followGame(*player());
    }
    input_.setWantsSystemKeys(handheld_.wantsSystemKeys());
    // The desktop does not count a gamepad's buttons as activity.
    if (gamepads_.any() && player() != nullptr && !paused()) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }

    const HostTime now = HostClock::now();
    speaker_.housekeep(now);
    notices_.expire(now);
    for (const std::string& notice : settings_.takeNotices()) {
        report(notice);
    }
    if (commandLineFilm_) {
        commandLineFilm_->add(handheld_.shades(), now);
    }
    try {
        if (keyFilm_) {
            keyFilm_->add(handheld_.shades(), now);
        }
    } catch (const std::runtime_error& error) {
        report(error.what());
        keyFilm_.reset();
    }
}

void Emulator::followGame(Player& player) {
    const Session& session = player.session();
    speaker_.play(player.takeTones(), mode().speed);
    if (auto notice = speaker_.takeNotice()) {
        notify(std::move(*notice));
    }
    if (const Failure* failure = session.failure();
        failure != nullptr && std::exchange(reportedStop_, failure->message) != failure->message) {
        tell(failure->message);
    }
    if (panelOpen_ && std::exchange(panelRevision_, session.revision()) != session.revision()) {
        redraw();
    }
    if (const auto frames = options_.closeAfter) {
        if (session.state().framesEnded > *frames) {
            player.seek(*frames - 1);
        }
        closing_ = closing_ || session.state().framesEnded >= *frames || session.timeline().atEnd();
    } else if (session.state().ending.value_or(Ending::finished) != Ending::finished &&
               !panelOpen_) {
        // One that has merely run out of things to do stays, so that its picture can be seen.
        handheld_.leave();
    }
}

void Emulator::draw() {
    updateHelp();
    const Surface* picture = panelOpen_ ? panel_.picture() : nullptr;
    Scene scene{picture != nullptr ? shadesOf(*picture) : handheld_.shades(), look(),
                input_.pressedButtons(),
                statusOf(player(), input_, {mode(), keyFilm_.has_value(), settings_->mute}), help_};
    scene.status.notices = notices_.texts();
    if (view_.hidden() || (!mustRedraw_ && scene == shown_)) {
        return;
    }
    mustRedraw_ = false;
    shown_ = std::move(scene);
    view_.draw(shown_);
    if (panelOpen_) {
        panel_.draw({view_.layout().panel(), view_.layout().lcd()});
    }
    SDL_RenderPresent(&view_.renderer());
}

std::optional<HostTime> Emulator::due() const {
    std::optional<HostTime> first;
    const bool redrawWanted = mustRedraw_ && !view_.hidden();
    for (const auto time : {handheld_.due(), notices_.due(), speaker_.housekeepingDue(),
                            redrawWanted ? std::optional(HostClock::now() + 8ms) : std::nullopt}) {
        if (time && (!first || time < first)) {
            first = time;
        }
    }
    return first;
}

int Emulator::finish() {
    if (keyFilm_) {
        toggleFilm();
    }
    if (const auto scale = view_.chosenScale()) {
        settings_.set(&Settings::scale, std::min(*scale, Settings::largestScale));
    }
    if (commandLineFilm_) {
        commandLineFilm_->finish(HostClock::now());
    }
    if (options_.screenshot) {
        saveScreenshot(handheld_.screen(), *options_.screenshot);
    }
    handheld_.saveAll();
    return player() != nullptr && player()->session().failure() != nullptr ? 1 : 0;
}

/// Events stay queued meanwhile, but for an Esc that only cancels a replay.
bool Emulator::keepWaiting(ShareDone progress) {
    std::deque<SDL_Event>& pending = events_.pending();
    const auto stop = std::find_if(pending.begin(), pending.end(), [&](const SDL_Event& event) {
        return event.type == SDL_QUIT || input_.actionFor(event) == Action::launcher ||
               input_.actionFor(event) == Action::quit;
    });
    if (stop != pending.end()) {
        if (progress && input_.actionFor(*stop) == Action::launcher) {
            pending.erase(stop);
            notify("Cancelled");
        }
        return false;
    }
    if (!view_.hidden()) {
        view_.draw({handheld_.shades(), look(), {}, statusOfWait(progress)});
        SDL_RenderPresent(&view_.renderer());
    }
    redraw();
    return true;
}

void Emulator::sessionChanged(Session* session) {
    const Manifest none;
    const Manifest& game = session != nullptr ? session->manifest() : none;
    input_.setBindings(Bindings(settings_->keys, game));
    input_.setWantsSystemKeys(false);
    SDL_SetWindowTitle(&view_.window(),
                       (session != nullptr ? game.title + " - palmkvm" : "palmkvm").c_str());
    speaker_.silence();
    requests_.clear();
    reportedStop_.clear();
    if (panelOpen_) {
        panel_.setSession(session);
    }
    redraw();
}

// ---- Events ----

void Emulator::handle(const SDL_Event& event) {
    const bool taken = panelOpen_ && panel_.handle(event);
    mustRedraw_ = mustRedraw_ || panelOpen_;
    mustAdvance_ = true;
    switch (event.type) {
    case SDL_QUIT:
        closing_ = true;
        break;
    case SDL_RENDER_DEVICE_RESET:
        view_.dropTextures();
        redraw();
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            input_.releaseAll();
        }
        redraw();
        break;
    case SDL_DROPFILE:
        receiveFile(sdl::Owned<char>(event.drop.file).get());
        break;
    case SDL_DROPTEXT:
        paste(sdl::Owned<char>(event.drop.file).get());
        break;
    default:
        for (const PadChange& change : gamepads_.handle(event)) {
            input_.handle(change);
        }
        for (std::string& notice : gamepads_.takeNotices()) {
            notify(std::move(notice));
        }
        if (const SDL_Event inPixels = view_.inPixels(event);
            isRelease(event) || (!taken && !handleInHelp(inPixels))) {
            input_.handle(inPixels, view_.layout());
        }
    }
    carryOutIntents();
}

/// The mouse's part in the help overlay, which a click on the status strip opens.
bool Emulator::handleInHelp(const SDL_Event& inPixels) {
    const bool click =
        inPixels.type == SDL_MOUSEBUTTONDOWN && inPixels.button.button == SDL_BUTTON_LEFT;
    const Point clicked{inPixels.button.x, inPixels.button.y};
    if (!help_) {
        if (click && view_.layout().strip().contains(clicked)) {
            perform(Action::help);
        }
        return help_.has_value();
    }
    if (click && help_->point(clicked)) {
        pickFromHelp();
    } else if (click) {
        help_.reset();
    } else if (inPixels.type == SDL_MOUSEMOTION) {
        help_->point({inPixels.motion.x, inPixels.motion.y});
    } else if (inPixels.type == SDL_MOUSEWHEEL) {
        help_->scroll(-3 * inPixels.wheel.y);
    }
    return click;
}

void Emulator::receiveFile(const char* path) {
    if (player() == nullptr) {
        notify("Start a game first: a dropped file is beamed to it");
        return;
    }
    try {
        handheld_.input(input::Beam{readFile(path, input::Beam::sizeLimit)});
        notify("Beamed " + std::filesystem::path(path).filename().string());
    } catch (const std::runtime_error& error) {
        report(fmt::format("Not beamed: {}", error.what()));
    }
}

void Emulator::carryOutIntents() {
    for (std::vector<Intent> intents; !(intents = input_.take()).empty();) {
        for (Intent& intent : intents) {
            std::visit([this](auto& each) { carryOut(std::move(each)); }, intent);
        }
    }
}

void Emulator::carryOut(input::Action action) {
    const auto is = [&](const input::Action& other) { return action == other; };
    const bool lettingGo = std::holds_alternative<input::Release>(action) || is(input::Lift{});
    if (help_ && !lettingGo) {
        if (is(input::Press{Button::up}) || is(input::Press{Button::down})) {
            help_->move(is(input::Press{Button::up}) ? -1 : 1);
        } else if (is(input::Press{Button::hard4}) || is(input::Stroke{input::Stroke::newline})) {
            pickFromHelp();
        }
    } else if (is(input::Press{Button::power}) && !handheld_.wantsSystemKeys()) {
        // As on a Palm, where holding it works the backlight.
        const Look unlit = settings_->look == Look::backlight ? Look::tinted : settings_->look;
        lookOverride_ = look() == Look::backlight ? unlit : Look::backlight;
    } else {
        handheld_.input(std::move(action));
    }
}

} // namespace palmkvm
