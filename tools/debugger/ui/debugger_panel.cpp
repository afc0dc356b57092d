#include "debugger/ui/debugger_panel.hpp"

#include "debugger/ui/imgui_layer.hpp"
#include "debugger/ui/panes.hpp"

namespace palmkvm {
namespace {

using namespace ui;

struct Tab {
    const char* name;
    void (*pane)(const PaneContext&);
    bool needsInspection = true;
};

void drawTabs(const PaneContext& context, std::initializer_list<Tab> tabs) {
    if (!ImGui::BeginTabBar("tabs")) {
        return;
    }
    for (const Tab& tab : tabs) {
        if (ImGui::BeginTabItem(tab.name)) {
            ImGui::BeginChild("tab");
            if (!tab.needsInspection || context.inspection() != nullptr) {
                tab.pane(context);
            }
            ImGui::EndChild();
            ImGui::EndTabItem();
        }
    }
    ImGui::EndTabBar();
}

void drawPanes(const PaneContext& context) {
    const auto side = [&](int& share, std::initializer_list<Tab> upper,
                          void (*lower)(const PaneContext&)) {
        split(
            Split::aboveAndBelow, share, [&] { drawTabs(context, upper); },
            [&] { lower(context); });
    };
    drawTimeline(context);
    split(
        Split::sideBySide, context.layout.left,
        [&] {
            side(context.layout.upperLeft,
                 {{"Draw calls", drawCalls},
                  {"Costs", drawCosts},
                  {"Breakpoints", drawBreakpoints, false}},
                 drawSource);
        },
        [&] {
            side(context.layout.upperRight,
                 {{"Bitmaps", drawBitmaps},
                  {"Offscreen", drawOffscreen},
                  {"Words", drawWords},
                  {"Threads", drawThreads},
                  {"Log", drawLog, false}},
                 drawVariables);
        });
}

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
        if (const auto& folder = session().stateFolder()) {
            layout_ = savedLayout_ = PaneLayout::load(folder->debuggerLayout());
        }
        postBreakpoints();
    }

    bool handle(const SDL_Event& event) override {
        imgui_->handle(event);
        drawsDue_ = std::max(drawsDue_, drawsAfter(event));
        switch (event.type) {
        case SDL_KEYDOWN:
            postAnswer(); // so that the first draw after a step is already whole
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
        const auto window = [&](const char* name, Rect place,
                                void (*contents)(const PaneContext&)) {
            ImGui::SetNextWindowPos(points.corner(place.origin()));
            ImGui::SetNextWindowSize(points.corner({place.width(), place.height()}));
            ImGui::Begin(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
            if (inGame()) {
                contents(context());
            } else {
                paragraph("Start a game to debug it.", color::faint);
            }
            ImGui::End();
        };
        window("debugger", places.panel, drawPanes);
        if (inGame()) {
            window("pixel", places.below, drawPixelHistory);
            drawMarks(context(), WindowId::screen, lcd_, ImGui::GetBackgroundDrawList());
            postWhatIsDue();
        }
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

    /// With no GPU, drawing is most of what a step costs. A key that ImGui has no use for changes
    /// only what the panes show, and they need a second draw to scroll to it.
    static int drawsAfter(const SDL_Event& event) {
        const bool isKey = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
        return !isKey || ImGui::GetIO().WantTextInput ? drawsToSettle
               : event.type == SDL_KEYDOWN            ? 2
                                                      : 0;
    }

    bool inGame() const { return host_->player() != nullptr; }
    const Session& session() const { return host_->player()->session(); }
    PaneContext context() { return {*host_, *pictures_, workspace_, layout_}; }
    Point pixelAt(int x, int y) const {
        return lcd_.pixelAt({static_cast<float>(x), static_cast<float>(y)});
    }

    void postBreakpoints() {
        postedBreakpoints_ = workspace_.breakpoints;
        host_->post(
            [set = postedBreakpoints_](Player& player) { player.session().setBreakpoints(set); });
    }

    void postAnswer() {
        host_->post([this](Player& player) {
            if (player.paused()) {
                workspace_.selection.answer(player.session());
            }
        });
    }

    void postWhatIsDue() {
        if (workspace_.breakpoints != postedBreakpoints_) {
            postBreakpoints();
        }
        const Player& player = *host_->player();
        if (std::exchange(stopReason_, player.stopReason()) != player.stopReason() &&
            !stopReason_.empty()) {
            workspace_.selection.selectHit(session());
        }
        if (player.paused() && workspace_.selection.isDue(session())) {
            postAnswer();
        }
        if (layout_ != savedLayout_ && !ImGui::IsAnyMouseDown() && session().stateFolder()) {
            savedLayout_ = layout_;
            host_->post([layout = layout_](Player& it) {
                try {
                    layout.save(it.session().stateFolder()->debuggerLayout());
                } catch (const std::runtime_error& error) {
                    it.session().notify(fmt::format("The layout is not saved: {}", error.what()));
                }
            });
        }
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
    PaneLayout layout_, savedLayout_;
    std::string stopReason_;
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
