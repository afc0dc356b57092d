#pragma once

#include "host/sdl.hpp"

#include <imgui.h>

#include <deque>
#include <vector>

namespace palmkvm {

/// Dear ImGui on an SDL_Renderer, which needs no GPU.
class ImGuiLayer {
public:
    ImGuiLayer(SDL_Window& window, SDL_Renderer& renderer);
    ~ImGuiLayer();
    ImGuiLayer(const ImGuiLayer&) = delete;
    ImGuiLayer& operator=(const ImGuiLayer&) = delete;

    /// The renderer's pixels to one of ImGui's points.
    float density() const;

    void handle(const SDL_Event& event);
    /// Whether some input has yet to have its frame.
    bool isBehind() const { return !mouse_.empty(); }
    void begin();
    void end();

private:
    struct Mouse {
        ImVec2 at;
        bool down = false;
    };

    SDL_Window& window_;
    SDL_Renderer& renderer_;
    sdl::Owned<SDL_Texture> font_;
    /// Held back for a frame, or ImGui would miss a key that is tapped between two.
    std::vector<SDL_Event> keysUp_;
    /// Played one a frame, so that a quick click lands where it was made however slow the drawing.
    std::deque<Mouse> mouse_;
};

} // namespace palmkvm
