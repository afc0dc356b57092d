#pragma once

#include "handheld/game_list.hpp"
#include "handheld/launcher.hpp"
#include "handheld/player.hpp"
#include "handheld/resume_offer.hpp"

namespace palmkvm {

/// The Palm as its user sees it: on the launcher, or in a game.
class Handheld {
public:
    struct Hooks {
        ProgressCallback onProgress;
        /// Called when a game has started, and with null just before it is destroyed.
        std::function<void(Player*)> playerChanged;
        std::function<void(std::string)> notify;
        /// The player's own key repeat for a game, if they have set one.
        std::function<std::optional<KeyRepeat>(const Manifest&)> repeatFor;
    };

    /// Takes the playback out of `options`.
    Handheld(PlayOptions& options, Hooks hooks);

    /// Null on the launcher.
    Player* player() const { return player_.get(); }
    const Surface& screen() const {
        return player_ ? player_->screen() : offer_ ? offer_->screen() : launcher_.screen();
    }
    const Shades& shades() const { return (player_ ? player_->lcd() : launcherLcd_).shades(); }
    bool wantsSystemKeys() const { return player_ && player_->session().state().wantsSystemKeys; }

    /// Throws std::runtime_error as Session does.
    void start(const ProgramPtr& game, std::optional<Recording> history = {});
    /// Starts the game in that file of the library. A trouble becomes a notice.
    void startFromLibrary(const std::filesystem::path& file) { startFromList(games_.find(file)); }
    void restart();
    /// The game gets its chance to save.
    void leave();
    /// Writes what games have stored. Throws std::runtime_error if the disk still refuses it.
    void saveAll() const;

    void input(input::Action action);
    /// A file is beamed to a game, or on the launcher, installed.
    void receive(const std::filesystem::path& file);
    /// Gives its file in the library. Throws std::runtime_error as Library does.
    std::filesystem::path install(const std::filesystem::path& file);
    /// Takes in what has been put into the library, or removed, by other means.
    void readLibrary();
    void update(HostTime now, const Player::Mode& mode);
    /// When `update` next has something to do.
    std::optional<HostTime> due() const;

private:
    void chooseOnLauncher(const input::Action& action);
    void startFromList(std::size_t game, ResumeOffer::Answer answer = ResumeOffer::Answer::newGame);
    void keepPicture() const;
    void passOn(std::vector<std::string> notices) const;

    Hooks hooks_;
    std::shared_ptr<Saver> saver_;
    std::optional<StateFolder> stateFolder_;
    bool watch_;
    GameList games_;
    Launcher launcher_;
    std::optional<ResumeOffer> offer_; ///< For the game that the launcher has selected.
    Lcd launcherLcd_;
    HostTime nextMinute_;
    std::unique_ptr<Player> player_;
    Surface screenAtHome_;
};

} // namespace palmkvm
