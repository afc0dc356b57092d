#include "debugger/ui/debugger_panel.hpp"

#include "debugger/ui/imgui_layer.hpp"
#include "debugger/ui/panes.hpp"

#include <cmath>

namespace palmkvm {
namespace {

using namespace ui;

/// Lays the panes out, and takes the mouse and keys that are meant for them.
class DebuggerPanel final : public SidePanel {
public:
    void open(SDL_Window& window, SDL_Renderer& renderer, PanelHost& host) override {
        imgui_.emplace(window, renderer);
        pictures_.emplace(renderer);
        host_ = &host;
        drawsDue_ = drawsToSettle;
    }

    void close() override {
        pictures_.reset();
        imgui_.reset();
    }

    void gameStarted() override {
        const std::string& game = session().manifest().name;
        if (std::exchange(game_, game) != game) {
            workspace_ = {};
        }
        workspace_.selection = {};
        postBreakpoints();
    }

    bool handle(const SDL_Event& event) override {
        imgui_->handle(event);
        drawsDue_ = drawsToSettle;
        switch (event.type) {
        case SDL_KEYDOWN:
            return ImGui::GetIO().WantTextInput || walkCalls(event.key.keysym);
        case SDL_TEXTINPUT:
            return ImGui::GetIO().WantTextInput;
        case SDL_MOUSEBUTTONDOWN:
            return press(event.button);
        case SDL_MOUSEMOTION:
            drag(pixelAt(event.motion.x, event.motion.y));
            return false;
        case SDL_MOUSEBUTTONUP:
            dragFrom_.reset();
            // A click with no step during it only picked a pixel, and is no tap for the game.
            if (const auto pressedAt = std::exchange(pressedAtRevision_, std::nullopt)) {
                host_->post([pressedAt](Player& player) {
                    if (player.session().revision() == pressedAt) {
                        player.session().discardPendingInput();
                    }
                });
            }
            return false;
        default:
            return false;
        }
    }

    const Surface* picture() override {
        if (!inGame()) {
            return nullptr;
        }
        workspace_.selection.follow(session());
        if (context().selectedCall() == nullptr) {
            return nullptr;
        }
        screenAtCall_ = workspace_.selection.window(*context().inspection(), WindowId::screen);
        return &screenAtCall_;
    }

    void draw(const PanelPlaces& places) override {
        const PixelGrid points{{}, 1 / imgui_->density()};
        lcd_ = {points.corner(places.lcd.origin()),
                points.scale * static_cast<float>(places.lcd.width()) / screenSize};
        pictures_->newFrame();
        imgui_->begin();
        ImGui::SetNextWindowPos(points.corner(places.panel.origin()));
        ImGui::SetNextWindowSize(points.corner({places.panel.width(), places.panel.height()}));
        ImGui::Begin("debugger", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
        if (inGame()) {
            drawPanes(context());
            drawMarks(context(), WindowId::screen, lcd_, ImGui::GetBackgroundDrawList());
            postWhatIsDue();
        } else {
            paragraph("Start a game to debug it.", color::faint);
        }
        ImGui::End();
        imgui_->end();
        drawsDue_ = imgui_->isBehind() || ImGui::IsAnyMouseDown() ? drawsToSettle
                                                                  : std::max(drawsDue_ - 1, 0);
        if (drawsDue_ > 0) {
            host_->redraw();
        }
    }

private:
    /// ImGui answers input over several frames: the press, the release, then what they changed.
    static constexpr int drawsToSettle = 4;

    bool inGame() const { return host_->player() != nullptr; }
    const Session& session() const { return host_->player()->session(); }
    PaneContext context() { return {*host_, *pictures_, workspace_}; }
    Point pixelAt(int x, int y) const {
        return lcd_.pixelAt({static_cast<float>(x), static_cast<float>(y)});
    }

    void postBreakpoints() {
        postedBreakpoints_ = workspace_.breakpoints;
        host_->post(
            [set = postedBreakpoints_](Player& player) { player.session().setBreakpoints(set); });
    }

    void postWhatIsDue() {
        if (workspace_.breakpoints != postedBreakpoints_) {
            postBreakpoints();
        }
        if (workspace_.selection.historyIsDue() && host_->player()->paused()) {
            host_->post(
                [this](Player& player) { workspace_.selection.findHistory(player.session()); });
        }
    }

    static void drawPanes(const PaneContext& context) {
        drawTimeline(context);
        const ImVec2 room = ImGui::GetContentRegionAvail();
        ImGui::BeginChild("left", {std::round(room.x * 0.52F), 0});
        if (context.inspection() != nullptr) {
            drawCalls(context, std::max(room.y - 270, 80.0F));
            drawPixelHistory(context);
        }
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("right");
        if (ImGui::BeginTabBar("tabs")) {
            const auto tab = [&](const char* name, void (*pane)(const PaneContext&),
                                 bool possible) {
                if (ImGui::BeginTabItem(name)) {
                    if (possible) {
                        pane(context);
                    }
                    ImGui::EndTabItem();
                }
            };
            tab("Memory", drawMemory, context.inspection() != nullptr);
            tab("Costs", drawCosts, context.inspection() != nullptr);
            tab("Threads", drawThreads, context.inspection() != nullptr);
            tab("Log", drawLog, true);
            tab("Breakpoints", drawBreakpoints, true);
            ImGui::EndTabBar();
        }
        ImGui::EndChild();
    }

    bool walkCalls(const SDL_Keysym& key) {
        const bool arrow = key.scancode == SDL_SCANCODE_UP || key.scancode == SDL_SCANCODE_DOWN;
        const bool meant = (key.mod & KMOD_SHIFT) != 0 ||
                           (workspace_.mouseOverCalls && workspace_.selection.call().has_value());
        if (!arrow || !meant || !inGame() || context().inspection() == nullptr) {
            return false;
        }
        context().pause();
        workspace_.selection.moveCall(*context().inspection(),
                                      key.scancode == SDL_SCANCODE_UP ? -1 : 1);
        return true;
    }

    bool press(const SDL_MouseButtonEvent& button) {
        const Point at = pixelAt(button.x, button.y);
        if (!inGame() || !screenBounds.contains(at)) {
            return false;
        }
        if ((SDL_GetModState() & KMOD_SHIFT) != 0) {
            dragFrom_ = at;
            drag(at);
            return true;
        }
        const bool pen = button.button == SDL_BUTTON_LEFT;
        if (!pen || host_->player()->paused()) {
            context().pause();
            workspace_.selection.selectPixel(WindowId::screen, at);
            pressedAtRevision_ = session().revision();
        }
        return !pen;
    }

    void drag(Point to) {
        if (dragFrom_) {
            const Rect area{std::min(dragFrom_->x, to.x), std::min(dragFrom_->y, to.y),
                            std::max(dragFrom_->x, to.x) + 1, std::max(dragFrom_->y, to.y) + 1};
            workspace_.breakpoints.change = workspace_.fields.change = area & screenBounds;
        }
    }

    std::optional<ImGuiLayer> imgui_;
    std::optional<Pictures> pictures_;
    PanelHost* host_ = nullptr;
    std::string game_;
    Workspace workspace_;
    Surface screenAtCall_;
    PixelGrid lcd_;
    int drawsDue_ = 0;
    std::optional<Point> dragFrom_;
    std::optional<std::uint64_t> pressedAtRevision_;
    Breakpoints postedBreakpoints_;
};

} // namespace

std::unique_ptr<SidePanel> makeDebuggerPanel() {
    return std::make_unique<DebuggerPanel>();
}

} // namespace palmkvm
