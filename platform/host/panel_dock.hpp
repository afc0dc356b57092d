#pragma once

#include "host/side_panel.hpp"

namespace palmkvm {

/// The window's side of a SidePanel: opens and closes it, and carries out what it posts.
class PanelDock final : public PanelHost {
public:
    PanelDock(SidePanel& panel, SDL_Window& window, SDL_Renderer& renderer)
        : panel_(panel), window_(window), renderer_(renderer) {}
    ~PanelDock() override;
    PanelDock(const PanelDock&) = delete;
    PanelDock& operator=(const PanelDock&) = delete;

    /// Null while it is closed.
    SidePanel* panel() const { return open_ ? &panel_ : nullptr; }
    void setOpen(bool open);
    /// Null for the launcher.
    void setPlayer(Player* player);

    bool hasRequests() const { return !requests_.empty(); }
    void carryOutRequests();
    /// Whether the panel has asked to be drawn, or its game has moved, since the last `draw`.
    bool wantsRedraw() const;
    void draw(const PanelPlaces& places);

    const Player* player() const override { return player_; }
    void post(Request request) override { requests_.push_back(std::move(request)); }
    void redraw() override { drawnRevision_.reset(); }

private:
    void attach();
    std::uint64_t revision() const {
        return player_ != nullptr ? player_->session().revision() : 0;
    }

    SidePanel& panel_;
    SDL_Window& window_;
    SDL_Renderer& renderer_;
    Player* player_ = nullptr;
    bool open_ = false;
    std::vector<Request> requests_;
    std::optional<std::uint64_t> drawnRevision_;
};

} // namespace palmkvm
