#include "host/panel_dock.hpp"

namespace palmkvm {

PanelDock::~PanelDock() {
    if (open_) {
        panel_.close();
    }
}

void PanelDock::setOpen(bool open) {
    if (std::exchange(open_, open) == open) {
        return;
    }
    requests_.clear();
    if (open) {
        panel_.open(window_, renderer_, *this);
        attach();
        return;
    }
    panel_.close();
    SDL_StartTextInput(); // in case the panel has turned it off
    if (player_ != nullptr) {
        player_->session().setInspecting(false);
        player_->session().setBreakpoints({});
    }
}

void PanelDock::setPlayer(Player* player) {
    player_ = player;
    requests_.clear();
    attach();
}

void PanelDock::attach() {
    redraw();
    if (open_ && player_ != nullptr) {
        player_->session().setInspecting(true);
        panel_.gameStarted();
    }
}

void PanelDock::carryOutRequests() {
    for (const Request& request : std::exchange(requests_, {})) {
        if (player_ != nullptr) {
            request(*player_);
        }
        redraw();
    }
}

bool PanelDock::wantsRedraw() const {
    return open_ && drawnRevision_ != revision();
}

void PanelDock::draw(const PanelPlaces& places) {
    drawnRevision_ = revision();
    if (open_) {
        panel_.draw(places);
    }
}

} // namespace palmkvm
