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
    void open(SDL_Window& window, SDL_Renderer& renderer, WindowControls& controls) override {
        imgui_.emplace(window, renderer);
        pictures_.emplace(renderer);
        controls_ = &controls;
        drawsDue_ = drawsToSettle;
    }

    void close() override {
        pictures_.reset();
        imgui_.reset();
    }

    void setSession(Session* session) override {
        if (session_ != nullptr) {
            session_->setInspecting(false);
            session_->setBreakpoints({});
        }
        session_ = session;
        if (session_ != nullptr) {
            if (std::exchange(game_, session_->manifest().name) != session_->manifest().name) {
                desk_ = {};
            }
            desk_.selection = {};
            session_->setInspecting(true);
            session_->setBreakpoints(desk_.breakpoints);
        }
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
            clickEnded_ = std::exchange(pressedAtRevision_, std::nullopt);
            return false;
        default:
            return false;
        }
    }

    const Surface* picture() override {
        if (session_ == nullptr) {
            return nullptr;
        }
        desk_.selection.follow(*session_, false);
        if (scene().selectedCall() == nullptr) {
            return nullptr;
        }
        screenAtCall_ = desk_.selection.window(*scene().inspection(), WindowId::screen);
        return &screenAtCall_;
    }

    void draw(const PanelPlaces& places) override {
        if (session_ != nullptr) {
            catchUp();
        }
        const PixelGrid points{{}, 1 / imgui_->density()};
        lcd_ = {points.corner(places.lcd.origin()),
                points.scale * static_cast<float>(places.lcd.width()) / screenSize};
        pictures_->newFrame();
        imgui_->begin();
        ImGui::SetNextWindowPos(points.corner(places.panel.origin()));
        ImGui::SetNextWindowSize(points.corner({places.panel.width(), places.panel.height()}));
        ImGui::Begin("debugger", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
        if (session_ != nullptr) {
            drawPanes(scene());
            drawMarks(scene(), WindowId::screen, lcd_, ImGui::GetBackgroundDrawList());
            session_->setBreakpoints(desk_.breakpoints);
        } else {
            paragraph("Start a game to debug it.", color::faint);
        }
        ImGui::End();
        imgui_->end();
        drawsDue_ = imgui_->isBehind() || ImGui::IsAnyMouseDown() ? drawsToSettle
                                                                  : std::max(drawsDue_ - 1, 0);
        if (drawsDue_ > 0) {
            controls_->redraw();
        }
    }

private:
    /// ImGui answers input over several frames: the press, the release, then what they changed.
    static constexpr int drawsToSettle = 4;

    Scene scene() { return {*session_, *controls_, *pictures_, desk_}; }
    Point pixelAt(int x, int y) const {
        return lcd_.pixelAt({static_cast<float>(x), static_cast<float>(y)});
    }

    void catchUp() {
        // A click with no step during it only picked a pixel, and is no tap for the game.
        if (std::exchange(clickEnded_, std::nullopt) == session_->revision()) {
            session_->forgetUntoldInput();
        }
        // A frame that began before the panel opened is run again to be inspected.
        if (controls_->paused() && scene().inspection() == nullptr &&
            std::exchange(rerunAtRevision_, session_->revision() + 1) != session_->revision()) {
            session_->setInspecting(true);
        }
        desk_.selection.follow(*session_, controls_->paused());
    }

    static void drawPanes(const Scene& scene) {
        drawTimeline(scene);
        const ImVec2 room = ImGui::GetContentRegionAvail();
        ImGui::BeginChild("left", {std::round(room.x * 0.52F), 0});
        if (scene.inspection() != nullptr) {
            drawCalls(scene, std::max(room.y - 270, 80.0F));
            drawPixelHistory(scene);
        }
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("right");
        if (ImGui::BeginTabBar("tabs")) {
            const auto tab = [&](const char* name, void (*pane)(const Scene&), bool possible) {
                if (ImGui::BeginTabItem(name)) {
                    if (possible) {
                        pane(scene);
                    }
                    ImGui::EndTabItem();
                }
            };
            tab("Memory", drawMemory, scene.inspection() != nullptr);
            tab("Costs", drawCosts, scene.inspection() != nullptr);
            tab("Threads", drawThreads, scene.inspection() != nullptr);
            tab("Log", drawLog, true);
            tab("Breakpoints", drawBreakpoints, true);
            ImGui::EndTabBar();
        }
        ImGui::EndChild();
    }

    bool walkCalls(const SDL_Keysym& key) {
        const bool arrow = key.scancode == SDL_SCANCODE_UP || key.scancode == SDL_SCANCODE_DOWN;
        const bool meant = (key.mod & KMOD_SHIFT) != 0 ||
                           (desk_.mouseOverCalls && desk_.selection.call().has_value());
        if (!arrow || !meant || session_ == nullptr || scene().inspection() == nullptr) {
            return false;
        }
        controls_->setPaused(true);
        desk_.selection.moveCall(*scene().inspection(), key.scancode == SDL_SCANCODE_UP ? -1 : 1);
        return true;
    }

    bool press(const SDL_MouseButtonEvent& button) {
        const Point at = pixelAt(button.x, button.y);
        if (session_ == nullptr || !screenBounds.contains(at)) {
            return false;
        }
        if ((SDL_GetModState() & KMOD_SHIFT) != 0) {
            dragFrom_ = at;
            drag(at);
            return true;
        }
        const bool pen = button.button == SDL_BUTTON_LEFT;
        if (!pen || controls_->paused()) {
            controls_->setPaused(true);
            desk_.selection.selectPixel(WindowId::screen, at);
            pressedAtRevision_ = session_->revision();
        }
        return !pen;
    }

    void drag(Point to) {
        if (dragFrom_) {
            const Rect area{std::min(dragFrom_->x, to.x), std::min(dragFrom_->y, to.y),
                            std::max(dragFrom_->x, to.x) + 1, std::max(dragFrom_->y, to.y) + 1};
            desk_.breakpoints.change = desk_.fields.change = area & screenBounds;
        }
    }

    std::optional<ImGuiLayer> imgui_;
    std::optional<Pictures> pictures_;
    WindowControls* controls_ = nullptr;
    Session* session_ = nullptr;
    std::string game_;
    Desk desk_;
    Surface screenAtCall_;
    PixelGrid lcd_;
    int drawsDue_ = 0;
    std::optional<Point> dragFrom_;
    std::optional<std::uint64_t> pressedAtRevision_;
    std::optional<std::uint64_t> clickEnded_;
    std::optional<std::uint64_t> rerunAtRevision_;
};

} // namespace

std::unique_ptr<SidePanel> makeDebuggerPanel() {
    return std::make_unique<DebuggerPanel>();
}

} // namespace palmkvm
