// Each pane, drawn with a game loaded. Dear ImGui's log gives back the text that it has shown.

#include "debugger/ui/imgui_layer.hpp"
#include "debugger/ui/panes.hpp"
#include "support/programs.hpp"
#include "support/workshop.hpp"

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
            pane({*this, pictures_, workspace, layout});
            ImGui::LogFinish();
            ImGui::End();
            imgui_.end();
        }
        return ImGui::GetClipboardText();
    }

    ui::Workspace workspace;
    PaneLayout layout;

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
    CHECK(mentions(textOf(ui::drawCalls), "drawBitmap"));
    CHECK(mentions(textOf(ui::drawBitmaps), "#1"));
    CHECK(mentions(textOf(ui::drawOffscreen), "zoom 1x"));
    CHECK(mentions(textOf(ui::drawWords), "0010"));
    CHECK(mentions(textOf(ui::drawCosts), "Ball::run"));
    CHECK(mentions(textOf(ui::drawThreads), "Ball"));
    CHECK(mentions(textOf(ui::drawLog), "key 97"));
    CHECK(mentions(textOf(ui::drawBreakpoints), "ncaught"));

    workspace.selection.selectPixel(WindowId::screen, {102, 102});
    workspace.selection.answer(player()->session());
    CHECK(mentions(textOf(ui::drawPixelHistory), "white -> black"));
    CHECK(mentions(textOf(ui::drawSource), "Sampler::keyDown"));
    CHECK(mentions(textOf(ui::drawSource), "Graphics::INVERT"));
    CHECK(mentions(textOf(ui::drawVariables), "statics"));
    workspace.byCaller = true;
    CHECK(mentions(textOf(ui::drawCalls), "Sampler::keyDown"));
}

TEST_CASE_FIXTURE(PaneBench, "what does not fit is seen to be cut, and keeps its end") {
    const std::string shown =
        textOf([](const auto&) { ui::fitted(std::string(300, 'a') + ":109"); });
    CHECK(mentions(shown, "a..a"));
    CHECK(mentions(shown, ":109"));
}

TEST_CASE_FIXTURE(Workshop, "the layout is kept, and a bad value is passed over") {
    const PaneLayout layout{.left = 30, .zoom = 3};
    layout.save(*this / "state/layout");
    CHECK(PaneLayout::load(*this / "state/layout") == layout);
    write("bad", "left 900\r\nzoom 2\r\n");
    CHECK(PaneLayout::load(*this / "bad") == PaneLayout{.zoom = 2});
}

} // namespace
} // namespace palmkvm::test
