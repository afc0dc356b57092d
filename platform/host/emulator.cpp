// The window's loop: it advances the Handheld, hands out events, and draws.

#include "host/commands.hpp"
#include "host/event_queue.hpp"
#include "host/gamepads.hpp"
#include "host/sdl_input.hpp"
#include "host/window.hpp"

namespace palmkvm {
namespace {

class Emulator {
public:
    Emulator(WindowOptions options, SidePanel& panel)
        : options_(std::move(options)), window_(panel, options_.openPanel),
          handheld_(options_.play,
                    {[this](ShareDone progress) { return keepWaiting(progress); },
                     [this](Player* player) { playerChanged(player); },
                     [this](std::string notice) { window_.notices.show(std::move(notice)); },
                     [this](const Manifest& game) { return window_.settings->repeatFor(game); }}) {
        playerChanged(nullptr);
    }

    int run() {
        if (options_.gif) {
            gif_.emplace(*options_.gif, PictureStyle{commands_.look()});
        }
        startFirstGame();
        while (!commands_.wantsToQuit()) {
            // The game catches up first, so that what the player has done is stamped with the
            // present.
            advance();
            bool handled = false;
            while (const auto event = commands_.wantsToQuit() ? std::nullopt : events_.take()) {
                handle(*event);
                handled = true;
            }
            if (handled) {
                advance();
            }
            draw();
            if (!commands_.wantsToQuit() && !window_.dock.hasRequests()) {
                events_.wait(due(), gamepads_.any());
            }
        }
        return finish();
    }

private:
    Player* player() const { return handheld_.player(); }

    void startFirstGame() {
        if (options_.play.game) {
            handheld_.start(options_.play.game);
            if (options_.startAt) {
                player()->seek(*options_.startAt);
            } else if (options_.resume) {
                player()->resume();
            }
        }
        window_.dock.setOpen(options_.openPanel);
    }

    void advance() {
        window_.dock.carryOutRequests();
        window_.speaker.setVolume(window_.settings->mute ? 0 : window_.settings->volume);
        handheld_.update(HostClock::now(), commands_.mode());
        if (player() != nullptr) {
            followGame(*player());
        }
        window_.input.setWantsSystemKeys(handheld_.wantsSystemKeys());
        window_.input.setTyping(player() != nullptr && player()->session().state().expectsText &&
                                !commands_.overlays().anyOpen());
        // The desktop does not count a gamepad's buttons as activity.
        if (gamepads_.any() && player() != nullptr && !player()->paused()) {
            SDL_DisableScreenSaver();
        } else {
            SDL_EnableScreenSaver();
        }

        const HostTime now = HostClock::now();
        window_.speaker.housekeep(now);
        window_.notices.expire(now);
        for (const std::string& notice : window_.settings.takeNotices()) {
            window_.notices.report(notice);
        }
        commands_.update(now);
        if (gif_) {
            gif_->add(handheld_.shades(), now);
        }
    }

    void followGame(Player& player) {
        const Session& session = player.session();
        window_.speaker.play(player.takeTones(), commands_.mode().speed);
        if (auto notice = window_.speaker.takeNotice()) {
            window_.notices.show(std::move(*notice));
        }
        if (const auto frames = options_.closeAfter) {
            if (session.state().framesEnded > *frames) {
                player.seek(*frames - 1);
            }
            if (session.state().framesEnded >= *frames || session.timeline().atEnd()) {
                commands_.perform(KeyAction::quit);
            }
        } else if (session.state().ending.value_or(Ending::finished) != Ending::finished &&
                   window_.dock.panel() == nullptr) {
            // One that has merely run out of things to do stays, so that its picture can be seen.
            handheld_.leave();
        }
    }

    void draw() {
        SidePanel* const panel = window_.dock.panel();
        const Surface* picture = panel != nullptr ? panel->picture() : nullptr;
        Scene scene{
            picture != nullptr ? shadesOf(*picture) : handheld_.shades(),
            commands_.look(),
            window_.input.pressedButtons(),
            statusOf(player(), window_.input,
                     {commands_.mode(), commands_.isRecordingGif(), window_.settings->mute}),
            commands_.overlays().help(commands_.look(), commands_.isSlow()),
            commands_.overlays().saves()};
        scene.status.notices = window_.notices.texts();
        View& view = window_.view;
        view.setGameTitle(player() != nullptr ? player()->session().manifest().title : "");
        if (view.hidden() || (scene == shown_ && !window_.dock.wantsRedraw())) {
            return;
        }
        view.draw(shown_.emplace(std::move(scene)));
        const Layout& layout = view.layout();
        window_.dock.draw(
            {layout.panel(),
             {0, layout.strip().bottom, layout.column().right, layout.column().bottom},
             layout.lcd()});
        SDL_RenderPresent(&view.renderer());
    }

    std::optional<HostTime> due() const {
        const bool redraws = window_.dock.wantsRedraw() && !window_.view.hidden();
        return earliestOf({handheld_.due(), window_.notices.due(),
                           window_.speaker.housekeepingDue(),
                           redraws ? std::optional(HostClock::now() + 8ms) : std::nullopt});
    }

    int finish() {
        const bool failed = player() != nullptr && player()->session().failure() != nullptr;
        const Surface lastScreen = handheld_.screen();
        handheld_.leave();
        commands_.finishGif();
        if (const auto scale = window_.view.chosenScale()) {
            window_.settings.set(&Settings::scale, std::min(*scale, Settings::largestScale));
        }
        if (gif_) {
            gif_->finish(HostClock::now());
        }
        if (options_.screenshot) {
            saveScreenshot(lastScreen, *options_.screenshot);
        }
        handheld_.saveAll();
        return failed ? 1 : 0;
    }

    /// Events stay queued meanwhile, but for an Esc that only cancels a replay.
    bool keepWaiting(ShareDone progress) {
        const auto actionOf = [&](const SDL_Event& event) {
            return event.type == SDL_QUIT ? KeyAction::quit : actionFor(window_.input, event);
        };
        std::deque<SDL_Event>& pending = events_.pending();
        const auto stop = std::find_if(pending.begin(), pending.end(), [&](const SDL_Event& event) {
            return actionOf(event) == KeyAction::launcher || actionOf(event) == KeyAction::quit;
        });
        if (stop != pending.end()) {
            if (progress && actionOf(*stop) == KeyAction::launcher) {
                pending.erase(stop);
                window_.notices.show("Cancelled");
            }
            return false;
        }
        if (!progress && player() != nullptr) {
            window_.view.setGameTitle(player()->session().manifest().title + " (busy)");
        }
        if (!window_.view.hidden()) {
            window_.view.draw({handheld_.shades(), commands_.look(), {}, statusOfWait(progress)});
            SDL_RenderPresent(&window_.view.renderer());
        }
        shown_.reset();
        return true;
    }

    void playerChanged(Player* player) {
        const Manifest game = player != nullptr ? player->session().manifest() : Manifest();
        window_.input.setBindings(Bindings(window_.settings->keys, game));
        window_.input.setWantsSystemKeys(false);
        window_.speaker.silence();
        window_.dock.setPlayer(player);
    }

    void handle(const SDL_Event& event) {
        SidePanel* const panel = window_.dock.panel();
        const bool taken = panel != nullptr && panel->handle(event);
        window_.dock.redraw();
        switch (event.type) {
        case SDL_QUIT:
            commands_.perform(KeyAction::quit);
            break;
        case SDL_RENDER_DEVICE_RESET:
            window_.view.dropTextures();
            shown_.reset();
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                window_.input.releaseAll();
            }
            shown_.reset();
            break;
        case SDL_DROPFILE:
            handheld_.receive(sdl::Owned<char>(event.drop.file).get());
            break;
        case SDL_DROPTEXT:
            commands_.paste(sdl::Owned<char>(event.drop.file).get());
            break;
        default:
            handleInput(event, taken);
        }
        for (std::vector<Intent> intents; !(intents = window_.input.take()).empty();) {
            for (Intent& intent : intents) {
                carryOut(std::move(intent));
            }
        }
    }

    void handleInput(const SDL_Event& event, bool takenByPanel) {
        for (const PadChange& change : gamepads_.handle(event)) {
            if (!change.down || !commands_.overlays().takeKey(Key::onPad(change.button))) {
                window_.input.handle(change);
            }
        }
        for (std::string& notice : gamepads_.takeNotices()) {
            window_.notices.show(std::move(notice));
        }
        const SDL_Event inPixels = window_.view.inPixels(event);
        const bool taken = takenByPanel || commands_.overlays().handle(inPixels);
        if (!taken || event.type == SDL_KEYUP || event.type == SDL_MOUSEBUTTONUP) {
            feed(window_.input, inPixels, window_.view.layout());
        }
    }

    void carryOut(Intent intent) {
        if (const auto* command = std::get_if<Command>(&intent)) {
            commands_.carryOut(*command);
            shown_.reset(); // it may have changed the layout
        } else if (auto& action = std::get<input::Action>(intent); !commands_.intercept(action)) {
            handheld_.input(std::move(action));
        }
    }

    WindowOptions options_;
    WindowParts window_;
    EventQueue events_;
    Gamepads gamepads_{window_.settings->deadZone};
    Handheld handheld_;
    Commands commands_{window_, handheld_};
    std::optional<LiveGif> gif_; ///< The command line's.
    std::optional<Scene> shown_; ///< None if the window must be drawn again.
};

} // namespace

int runWindow(WindowOptions options, SidePanel& panel) {
    return Emulator(std::move(options), panel).run();
}

} // namespace palmkvm
