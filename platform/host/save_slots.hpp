#pragma once

#include "host/layout.hpp"
#include "host/look.hpp"
#include "replay/session/session.hpp"

#include <SDL.h>

namespace palmkvm {

/// What is shown of a saved or left run.
struct RunPreview {
    Surface picture; ///< Blank where it has none.
    std::string when;

    bool operator==(const RunPreview&) const = default;
};

/// From the screenshot at `picture`, and the time at which `file` was written. None without `file`.
std::optional<RunPreview> previewOf(const std::filesystem::path& file,
                                    const std::filesystem::path& picture);

/// A quick save, with the screen beside it.
void saveToSlot(Session& session, int slot);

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
