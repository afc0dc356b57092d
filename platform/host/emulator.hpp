#pragma once

// The window's parts, joined. emulator.cpp has the loop and the events; commands.cpp what the keys
// and the side panel can ask for.

#include "host/camera.hpp"
#include "host/event_queue.hpp"
#include "host/handheld.hpp"
#include "host/notices.hpp"
#include "host/side_panel.hpp"
#include "host/speaker.hpp"
#include "host/user_folders.hpp"
#include "host/view.hpp"

namespace palmkvm {

class Emulator final : WindowControls {
public:
    Emulator(WindowOptions options, SidePanel& panel);
    ~Emulator() override;
    Emulator(const Emulator&) = delete;
    Emulator& operator=(const Emulator&) = delete;

    /// As runWindow.
    int run();

private:
    // The loop.
    void startFirstGame();
    void advance();
    void followGame(Player& player);
    void draw();
    std::optional<HostTime> due() const;
    int finish();
    bool keepWaiting(ShareDone progress);
    void sessionChanged(Session* session);
    Player::Mode mode() const;
    Look look() const { return lookOverride_.value_or(settings_->look); }
    Player* player() const { return handheld_.player(); }

    // Events.
    void handle(const SDL_Event& event);
    bool handleInHelp(const SDL_Event& inPixels);
    void receiveFile(const char* path);
    void carryOutIntents();
    void carryOut(input::Action action);
    void carryOut(Command command);

    // Commands.
    void perform(Action action);
    void performInGame(Action action, Player& player);
    void pickFromHelp();
    void updateHelp();
    void setPanelOpen(bool open);
    void changeVolume(int by);
    void paste(std::string_view text);
    void takeScreenshot();
    void toggleFilm();
    std::filesystem::path capturePath(std::string_view ending) const;
    void announce(std::string topic, const std::string& value);
    /// Also to standard error, where it can be read at leisure and copied.
    void report(const std::string& notice);

    // For the side panel.
    bool paused() const override { return player() != nullptr && player()->paused(); }
    const std::string& stopReason() const override;
    void setPaused(bool paused) override;
    void step() override;
    void stepBack() override;
    void seek(FrameNumber frame) override;
    void quickSave() override;
    void quickLoad() override;
    void notify(std::string notice) override { notices_.add(std::move(notice), HostClock::now()); }
    void redraw() override { mustRedraw_ = true; }
    void later(std::function<void(Player&)> request) { requests_.push_back(std::move(request)); }

    WindowOptions options_;
    SidePanel& panel_;
    bool panelOpen_ = false;
    std::uint64_t panelRevision_ = 0;
    std::vector<std::function<void(Player&)>> requests_;

    UserFolders folders_ = UserFolders::find();
    SettingsFile settings_{folders_.settingsFile()};
    Notices notices_;
    View view_;
    EventQueue events_;
    Gamepads gamepads_{settings_->deadZone};
    InputMap input_;
    Speaker speaker_;
    Handheld handheld_;

    std::optional<Help> help_;
    std::optional<Look> lookOverride_; ///< By the power button, which is no setting.
    std::optional<Film> keyFilm_;
    std::optional<Film> commandLineFilm_;
    bool slow_ = false;
    bool fast_ = false;
    bool rewinding_ = false;
    bool closing_ = false;
    std::string reportedStop_;

    Scene shown_;
    bool mustRedraw_ = true;
    bool mustAdvance_ = false;
};

} // namespace palmkvm
