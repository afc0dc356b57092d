// The page's loop, which has the shape of the window's: it advances the Handheld, hands out events,
// and draws. Wherever it waits, the browser has the thread back.

#include "web/shell/page_loop.hpp"

#include "handheld/notices.hpp"
#include "web/shell/browser_input.hpp"
#include "web/shell/page_files.hpp"
#include "web/shell/page_speaker.hpp"
#include "web/shell/page_view.hpp"

#include <emscripten.h>

namespace palmkvm::web {
namespace {

/// A program that has worked for this long without a wait or a drawing call may be stuck.
constexpr Micros stuckAfter = 5s;

/// The window's other commands need a process that can be copied, or the desktop's files. Their
/// keys are left to the browser, and so is Tab.
Bindings pageBindings(const Manifest& game) {
    constexpr std::array offered{KeyAction::launcher, KeyAction::help,       KeyAction::pause,
                                 KeyAction::look,     KeyAction::fullScreen, KeyAction::mute};
    std::vector<Rebinding> unbound;
    for (const ActionInfo& each : actions) {
        if (isCommand(each.action) &&
            std::count(offered.begin(), offered.end(), each.action) == 0) {
            unbound.push_back({.action = each.action});
        }
    }
    return Bindings(unbound, game);
}

/// Why a program has stopped or seems to have, with the exception that was its undoing.
std::string alarmOf(const Player& player) {
    const Session& session = player.session();
    std::string alarm = player.stopReason();
    if (const Frame* frame = session.frame(); alarm.empty() && frame != nullptr &&
                                              frame->longestStall > stuckAfter &&
                                              frame->calls == 0 && frame->waiting == 0us) {
        alarm = "The program is busy and has drawn nothing. It may be stuck";
    }
    const std::deque<LogLine>& log = session.timeline().log();
    const auto uncaught = std::find_if(log.rbegin(), log.rend(), [](const LogLine& line) {
        return line.kind == LogLine::Kind::uncaught;
    });
    if (uncaught != log.rend() && (!alarm.empty() || session.state().now - uncaught->time < 10s)) {
        alarm += (alarm.empty() ? "" : "\n") + uncaught->text.substr(0, uncaught->text.find('\n'));
    }
    return alarm;
}

void complainOfFailure(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::runtime_error& error) {
        script().call<void>("complain", std::string(error.what()));
    }
}

void keepForReload(const std::string& recording) {
    script()["interruptedRun"].call<void>("set", recording);
}

class PageLoop {
public:
    explicit PageLoop(const JavaReader& readJava)
        : options_(playOptionsFor(readJava)),
          handheld_(options_, {[this](ShareDone progress) { return keepWaiting(progress); },
                               [this](Player* player) { playerChanged(player); },
                               [this](std::string notice) { notices_.show(std::move(notice)); }}) {
        speaker_.setVolume(volume);
        playerChanged(nullptr);
    }

    [[noreturn]] void run() {
        complainOfFailure([&] { startFirstGame(handheld_, options_.library); });
        for (;;) {
            // The game catches up first, so that what the player has done is stamped with the
            // present.
            advance();
            if (hasWork()) {
                while (hasWork()) {
                    takeNextJob();
                }
                advance();
            }
            draw(statusNow());
            if (!hasWork()) {
                waitUntil(earliestOf({handheld_.due(), notices_.due(), speaker_.due()}));
            }
        }
    }

    /// The script calls this while the loop waits, so it must not itself wait. True if the browser
    /// is to do no more about the event.
    bool take(const val& event) {
        const BrowserInput::Outcome outcome = browserInput_.handle(event, view_.face());
        if (outcome == BrowserInput::Outcome::notInput) {
            handleAtOnce(event);
        }
        for (Intent& intent : input_.take()) {
            intents_.push_back(std::move(intent));
        }
        return outcome != BrowserInput::Outcome::leftToBrowser;
    }

private:
    static constexpr int volume = 70;

    Player* player() const { return handheld_.player(); }
    Look look() const { return lookOverride_.value_or(look_); }
    bool hasWork() const { return !intents_.empty() || !errands_.empty(); }

    static void waitUntil(std::optional<HostTime> time) {
        using Milliseconds = std::chrono::duration<double, std::milli>;
        script()
            .call<val>("waitForEvent", time ? val(Milliseconds(*time - HostClock::now()).count())
                                            : val::undefined())
            .await();
    }

    void advance() {
        handheld_.update(
            HostClock::now(),
            {.suspended = suspended_, .slowPanel = look() == Look::authentic, .lead = 50ms});
        speaker_.play(player() != nullptr ? player()->takeTones() : std::vector<Tone>(), 100);
        // One that has run out of things to do, or has failed, stays with its message.
        if (player() != nullptr &&
            player()->session().state().ending.value_or(Ending::finished) != Ending::finished &&
            player()->session().frame()->exceptions == 0) {
            handheld_.leave();
        }
        input_.setWantsSystemKeys(handheld_.wantsSystemKeys());
        input_.setTyping(player() != nullptr && player()->session().state().expectsText);
        notices_.expire(HostClock::now());

        Saver& saver = *options_.session.saver;
        if (suspended_ && saver.due()) { // a hidden tab may be closed at any moment
            saver.flush();
        }
        if (std::exchange(savedRevision_, saver.revision()) != saver.revision()) {
            script().call<void>("filesChanged");
        }
    }

    Status statusNow() const {
        Status status = statusOf(player(), input_, {});
        status.alarm = player() != nullptr ? alarmOf(*player()) : "";
        return status;
    }

    void draw(Status status) {
        PageState state{.status = std::move(status)};
        state.status.notices = notices_.texts();
        const bool isReplaying = state.status.progress.has_value();
        if (isReplaying) { // a touch screen does not show the lines
            const Status::Hint& share = state.status.lines[0].front();
            state.status.notices.push_back(share.bright + ": " + share.dim);
        }
        if (player() != nullptr) {
            state.title = player()->session().manifest().title;
            state.paused = player()->paused() && !isReplaying;
            state.expectsText = player()->session().state().expectsText;
        }
        for (const Face::Control& control : view_.face().controls) {
            if (input_.isHeld(control.action)) {
                state.held.push_back(control.action);
            }
        }
        if (std::exchange(keysShownFor_, input_.lastUsed()) != input_.lastUsed()) {
            PageView::showKeys(input_.bindings(), input_.lastUsed());
        }
        view_.show(handheld_.shades(), look());
        view_.show(std::move(state));
    }

    /// Events stay queued meanwhile, but one that leaves the game ends the wait.
    bool keepWaiting(ShareDone progress) {
        draw(statusOfWait(progress));
        return std::count(intents_.begin(), intents_.end(), Intent(Command{KeyAction::launcher})) ==
               0;
    }

    void playerChanged(Player* next) {
        if (next == nullptr && player() != nullptr) {
            lastReport_ = bugReport();
            keepForReload({});
        }
        input_.setBindings(pageBindings(next != nullptr ? next->session().manifest() : Manifest()));
        input_.setWantsSystemKeys(false);
        speaker_.silence();
        keysShownFor_.reset();
        arrange();
    }

    void arrange() { view_.arrange(stage_, look(), input_.bindings()); }

    /// A hidden tab may be unloaded with no more notice than this.
    void suspend(bool isHidden, bool isInMenu) {
        suspended_ = isHidden || isInMenu;
        speaker_.silence();
        if (isHidden && player() != nullptr &&
            player()->session().mode() != Session::Mode::playback) {
            const Timeline& timeline = player()->session().timeline();
            keepForReload(timeline.atEnd() ? "" : recordingSoFar(timeline));
        }
    }

    void handleAtOnce(const val& event) {
        const auto type = event["type"].as<std::string>();
        if (type == "stage") {
            stage_ = {{event["width"].as<int>(), event["height"].as<int>()},
                      event["density"].as<double>(),
                      event["isTouchScreen"].as<bool>()};
            arrange();
        } else if (type == "look") {
            const LookInfo* const row = rowNamed(looks, event["name"].as<std::string>());
            look_ = row != nullptr ? row->look : Look::tinted;
            lookOverride_.reset();
            arrange();
        } else if (type == "suspend") {
            suspend(event["isHidden"].as<bool>(), event["isInMenu"].as<bool>());
        } else if (type == "command") {
            intents_.emplace_back(
                Command{rowNamed(actions, event["name"].as<std::string>())->action});
        } else {
            errands_.push_back(event);
        }
    }

    void takeNextJob() {
        if (!intents_.empty()) {
            Intent intent = std::move(intents_.front());
            intents_.pop_front();
            return std::visit([this](auto& each) { carryOut(std::move(each)); }, intent);
        }
        const val errand = errands_.front();
        errands_.pop_front();
        complainOfFailure([&] { runErrand(errand); });
        script().call<void>("filesChanged");
    }

    void carryOut(input::Action action) {
        if (action == input::Action{input::Press{Button::power}} && !handheld_.wantsSystemKeys()) {
            lookOverride_ = withBacklightSwitched(look(), look_);
            arrange();
        } else if (!suspended_ || std::holds_alternative<input::Release>(action) ||
                   action == input::Action{input::Lift{}}) {
            handheld_.input(std::move(action));
        }
    }

    void carryOut(Command command) {
        if (command.phase != Command::Phase::pressed) {
            return;
        }
        if (command.action == KeyAction::launcher && !suspended_) {
            handheld_.leave();
        } else if (command.action == KeyAction::look) {
            script().call<void>("chooseLook", std::string(info(after(look())).name));
        } else if (command.action != KeyAction::pause) {
            script().call<void>("perform", std::string(info(command.action).name));
        } else if (player() != nullptr) {
            speaker_.silence();
            player()->setPaused(!player()->paused());
        }
    }

    void runErrand(const val& errand) {
        const auto type = errand["type"].as<std::string>();
        if (type == "file") {
            return openBroughtFile(errand["name"].as<std::string>(),
                                   copyOf<Bytes>(errand["contents"]), handheld_, options_);
        }
        if (type == "bugReport") {
            const BugReport report = player() != nullptr ? bugReport() : lastReport_;
            if (report.text.empty()) {
                throw std::runtime_error("There is nothing to report yet: no game has been played");
            }
            return script().call<void>("download", report.game + ".rec", viewOf(report.text));
        }
        if (type == "uninstall") {
            options_.library.uninstall(errand["name"].as<std::string>());
        }
        handheld_.readLibrary(); // as well for "libraryChanged", which is another tab's doing
    }

    struct BugReport {
        std::string game;
        std::string text;
    };

    BugReport bugReport() const {
        const Session& session = player()->session();
        const Failure* const failure = session.failure();
        return {session.manifest().name,
                recordingSoFar(session.timeline(),
                               failure != nullptr ? failure->endOfRecording() : 0us)};
    }

    PlayOptions options_;
    Notices notices_;
    InputMap input_;
    BrowserInput browserInput_{input_};
    PageView view_;
    PageSpeaker speaker_;
    Handheld handheld_;

    std::deque<Intent> intents_;
    std::deque<val> errands_; ///< The events that may have to wait for a run.
    Stage stage_;
    Look look_ = Look::tinted;
    std::optional<Look> lookOverride_; ///< By the power button, which is no setting.
    bool suspended_ = false;           ///< The tab is hidden, or the menu is open.
    std::optional<Key::Device> keysShownFor_;
    std::uint64_t savedRevision_ = 0;
    BugReport lastReport_; ///< Of the game that was left last.
};

PageLoop* theLoop = nullptr;

} // namespace

/// The event is in the script's `event`. It is no argument, since Embind would give a call that is
/// made during a wait no answer but a promise.
extern "C" EMSCRIPTEN_KEEPALIVE bool takeEvent() {
    return theLoop->take(script()["event"]);
}

void runPage(const JavaReader& readJava) {
    theLoop = new PageLoop(readJava);
    val names = val::array();
    for (const LookInfo& each : looks) {
        names.call<void>("push", std::string(each.name));
    }
    script().call<void>("begin", names);
    theLoop->run();
}

} // namespace palmkvm::web
