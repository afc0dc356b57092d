#pragma once

#include "host/player.hpp"
#include "host/shelf.hpp"

namespace palmkvm {

/// The Palm as its user sees it: on the launcher, or in a game.
class Handheld {
public:
    struct Hooks {
        Patience patience;
        /// Called when a game has started, and with null just before it is destroyed.
        std::function<void(Session*)> sessionChanged;
        std::function<void(std::string)> notify;
    };

    Handheld(const WindowOptions& options, Hooks hooks);

    /// Null on the launcher.
    Player* player() const { return player_.get(); }
    const Surface& screen() const { return player_ ? player_->screen() : launcher_.screen(); }
    const Shades& shades() const { return (player_ ? player_->lcd() : launcherLcd_).shades(); }
    bool wantsSystemKeys() const { return player_ && player_->session().state().wantsSystemKeys; }

    /// Throws std::runtime_error as Session does.
    void start(Module game);
    void restart();
    void leave();
    /// Writes what games have stored. Throws std::runtime_error if the disk still refuses it.
    void saveAll() const;

    void input(input::Action action);
    void update(HostTime now, const Player::Mode& mode);
    /// When `update` next has something to do.
    std::optional<HostTime> due() const;

private:
    void startFromShelf(std::size_t game);
    void updateLauncher(HostTime now);
    void passOn(std::vector<std::string> notices) const;

    Hooks hooks_;
    std::shared_ptr<Saver> saver_;
    Shelf shelf_;
    Launcher launcher_;
    Lcd launcherLcd_;
    HostTime nextMinute_;
    std::unique_ptr<Player> player_;
};

} // namespace palmkvm
