// Each pane, drawn with a game loaded. Dear ImGui's log gives back the text that it has shown.

#include "debugger/ui/imgui_layer.hpp"
#include "debugger/ui/panes.hpp"
#include "support/programs.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

class PaneBench : public PanelHost {
public:
    PaneBench() {
        player_.session().setInspecting(true);
        player_.seek(20);
        workspace.selection.follow(player_.session());
    }

    const Player* player() const override { return &player_; }
    void post(Request request) override { request(player_); }
    void redraw() override {}

    std::string textOf(const std::function<void(const ui::PaneContext&)>& pane) {
        for (int settling = 0; settling < 3; ++settling) {
            pictures_.newFrame();
            imgui_.begin();
            ImGui::SetNextWindowSize({900, 700});
            ImGui::Begin("pane");
            ImGui::LogToClipboard();
            pane({*this, pictures_, workspace});
            ImGui::LogFinish();
            ImGui::End();
            imgui_.end();
        }
        return ImGui::GetClipboardText();
    }

    ui::Workspace workspace;

private:
    static SDL_Window* openWindow() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        return SDL_CreateWindow("panes", 0, 0, 1000, 800, 0);
    }

    Player player_{testProgram("sampler"), {.history = inputOf("500 type ac\n1000 type b\n")}};
    sdl::Owned<SDL_Window> window_{openWindow()};
    sdl::Owned<SDL_Renderer> renderer_{SDL_CreateRenderer(window_.get(), -1, 0)};
    ImGuiLayer imgui_{*window_, *renderer_};
    ui::Pictures pictures_{*renderer_};
};

TEST_CASE_FIXTURE(PaneBench, "each pane shows the frame in view") {
    CHECK(mentions(textOf(ui::drawTimeline), "frame 20 of 20"));
    CHECK(mentions(textOf([](const auto& context) { ui::drawCalls(context, 300); }), "drawBitmap"));
    CHECK(mentions(textOf(ui::drawMemory), "sampler.cpp:"));
    CHECK(mentions(textOf(ui::drawCosts), "sampler.cpp:"));
    CHECK(mentions(textOf(ui::drawThreads), "Ball"));
    CHECK(mentions(textOf(ui::drawLog), "key 97"));
    CHECK(mentions(textOf(ui::drawBreakpoints), "ncaught"));

    workspace.selection.selectPixel(WindowId::screen, {102, 102});
    workspace.selection.findHistory(player()->session());
    CHECK(mentions(textOf(ui::drawPixelHistory), "white -> black"));
}

} // namespace
} // namespace palmkvm::test
