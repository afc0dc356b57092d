#pragma once

#include "handheld/layout.hpp"
#include "handheld/look.hpp"
#include "handheld/run_preview.hpp"

#include <SDL.h>

namespace palmkvm {

/// The overlay that shows a game's save slots.
class SaveSlots {
public:
    /// There must be a state folder.
    SaveSlots(const Session& session, int selected);

    int selected() const { return selected_; }
    const std::optional<RunPreview>& preview(int slot) const { return slots_.at(slot); }
    /// By columns and rows, stopping at the edges.
    void move(Point by);
    /// Selects the slot under a pixel. False if there is none.
    bool point(Point pixel);

    void arrange(const Layout& layout, std::string hint);
    void draw(SDL_Renderer& renderer, Look look) const;

    bool operator==(const SaveSlots&) const = default;

private:
    Rect cellOf(int slot) const;

    std::vector<std::optional<RunPreview>> slots_;
    int selected_;
    std::string hint_;
    Rect area_;
    int textScale_ = 1;
    int pictureSize_ = screenSize;
};

} // namespace palmkvm
