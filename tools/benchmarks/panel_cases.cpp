// A step with the debugger's panes open, drawn by SDL's software renderer and with no display.

#include "benchmarks/harness.hpp"
#include "debugger/ui/debugger_panel.hpp"
#include "handheld/layout.hpp"
#include "host/panel_dock.hpp"
#include "host/sdl.hpp"
#include "replay/run/module.hpp"
#include "replay/storage/library.hpp"

#include <filesystem>

namespace palmkvm::bench {
namespace {

/// Does for the panel what the window does, but draws no device beside it.
class DockedDebugger {
public:
    explicit DockedDebugger(Player& player) {
        dock_.setPlayer(&player);
        dock_.setOpen(true);
        settle();
    }

    void tapKey(const std::function<void()>& command) {
        panel_->handle({.type = SDL_KEYDOWN});
        command();
        settle();
        panel_->handle({.type = SDL_KEYUP});
        settle();
    }

private:
    static constexpr Size size{1280, 800};

    static sdl::Owned<SDL_Window> openWindow() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        return sdl::own(SDL_CreateWindow("", 0, 0, size.width, size.height, 0), "open a window");
    }

    void settle() {
        const Layout layout(size, {.panel = true});
        for (dock_.redraw(); dock_.hasRequests() || dock_.wantsRedraw();) {
            dock_.carryOutRequests();
            panel_->picture();
            dock_.draw({layout.panel(),
                        {0, layout.strip().bottom, layout.column().right, layout.column().bottom},
                        layout.lcd()});
            SDL_RenderPresent(renderer_.get());
        }
    }

    sdl::Owned<SDL_Window> window_ = openWindow();
    sdl::Owned<SDL_Renderer> renderer_ = sdl::own(
        SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_SOFTWARE), "draw in the window");
    std::unique_ptr<SidePanel> panel_ = makeDebuggerPanel();
    PanelDock dock_{*panel_, *window_, *renderer_};
};

void addStep(const std::string& name, void (Player::*step)()) {
    constexpr int steps = 20;
    add(name, steps, [step](benchmark::State& state) {
        Player player(Module::read(Library().find("warp").value()),
                      {.history = loadRecording(PALMKVM_SOURCE_DIR "/games/warp/demo.rec")});
        player.seek(400);
        DockedDebugger debugger(player);
        while (state.KeepRunning()) {
            for (int i = 0; i < steps; ++i) {
                debugger.tapKey([&] { (player.*step)(); });
            }
        }
    });
}

} // namespace

void addPanelCases() {
    addStep("panes on warp: step", &Player::step);
    addStep("panes on warp: step back", &Player::stepBack);
}

} // namespace palmkvm::bench
