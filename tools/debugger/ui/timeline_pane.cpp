#include "debugger/ui/panes.hpp"

#include "replay/session/saved_states.hpp"

#include <cmath>

namespace palmkvm::ui {
namespace {

void drawBranches(const PaneContext& context) {
    const std::vector<Session::Branch>& branches = context.session.branches();
    if (branches.empty()) {
        return;
    }
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - 130);
    ImGui::SetNextItemWidth(130);
    if (ImGui::BeginCombo("##branches", fmt::format("Branches ({})", branches.size()).c_str())) {
        for (std::size_t i = branches.size(); i-- > 0;) {
            const std::string label = fmt::format("left at frame {} of {}##{}", branches[i].leftAt,
                                                  branches[i].history.markedFrames() - 1, i);
            if (ImGui::Selectable(label.c_str())) {
                context.host.post([i](Player& player) { player.returnToBranch(i); });
            }
        }
        ImGui::EndCombo();
    }
}

void drawTransport(const PaneContext& context) {
    PanelHost& host = context.host;
    const auto button = [](const char* label) {
        const bool pressed = ImGui::Button(label, {56, 0});
        ImGui::SameLine();
        return pressed;
    };
    if (button("<< Run")) {
        host.post([&selection = context.workspace.selection](Player& player) {
            player.runBack();
            selection.selectHit(player.session());
        });
    }
    if (button(context.player.paused() ? "Play###play" : "Pause###play")) {
        host.post([](Player& player) { player.setPaused(!player.paused()); });
    }
    ImGui::PushButtonRepeat(true);
    if (button("< Back")) {
        host.post(&Player::stepBack);
    }
    if (button("Step >")) {
        host.post(&Player::step);
    }
    ImGui::PopButtonRepeat();
    if (button("Save")) {
        host.post(&Player::quickSave);
    }
    if (button("Load")) {
        host.post(&Player::quickLoad);
    }
    ImGui::SetNextItemWidth(80);
    ImGui::InputInt("##goTo", &context.workspace.goTo, 0, 0, ImGuiInputTextFlags_AutoSelectAll);
    const bool left = ImGui::IsItemDeactivatedAfterEdit();
    ImGui::SameLine();
    if (button("Go to") || left) {
        context.seek(context.workspace.goTo);
    }
    text("frame {} of {}   {:.3f} s", context.session.frameNumber(),
         context.session.frameCount() - 1, toSeconds(toMillis(context.session.state().now)));
    drawBranches(context);
}

/// A bar a frame, around the one on show. A click goes to that frame.
void drawBudgetGraph(const PaneContext& context) {
    constexpr float barWidth = 5;
    constexpr float height = 48;
    constexpr Micros fullHeight = 120ms;
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const float width = std::max(ImGui::GetContentRegionAvail().x, barWidth);
    const bool clicked = ImGui::InvisibleButton("budget", {width, height});

    const std::vector<Frame>& frames = context.session.timeline().frames();
    const auto count = static_cast<int>(frames.size());
    const auto bars = static_cast<int>(width / barWidth);
    const FrameNumber shown = context.session.frameNumber();
    const FrameNumber first = std::max(0, std::min(shown - bars / 2, count - bars));
    const auto levelOf = [&](Micros time) {
        return origin.y + height -
               std::round(height * std::min(1.0F, static_cast<float>(time / (fullHeight * 1.0))));
    };
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(origin, {origin.x + width, origin.y + height}, IM_COL32(14, 15, 18, 255));
    for (FrameNumber n = first; n < std::min(first + bars, count); ++n) {
        const Frame& frame = frames[n];
        const float left = origin.x + static_cast<float>(n - first) * barWidth;
        if (n == shown) {
            canvas.AddRectFilled({left - 1, origin.y}, {left + barWidth, origin.y + height},
                                 IM_COL32_WHITE);
        }
        Micros below{};
        for (const auto& [time, color] : {std::pair{frame.drawing, color::drawing},
                                          {frame.arrays(), color::arrays},
                                          {frame.otherCalls, color::otherCalls},
                                          {frame.waiting, color::waiting}}) {
            if (levelOf(below + time) != levelOf(below)) {
                canvas.AddRectFilled({left, levelOf(below + time)},
                                     {left + barWidth - 1, levelOf(below)}, color);
            }
            below += time;
        }
    }
    const float budget = levelOf(Frame::budget);
    canvas.AddRectFilled({origin.x, budget}, {origin.x + width, budget + 1}, color::alert);

    const FrameNumber pointed = first + static_cast<int>((mousePosition().x - origin.x) / barWidth);
    if (ImGui::IsItemHovered() && pointed >= 0 && pointed < count) {
        tooltip(fmt::format("frame {}: {:.1f} ms of work", pointed,
                            1000 * toSeconds(frames[pointed].busy())));
        if (clicked) {
            context.seek(pointed);
        }
    }
}

void drawBudgetLegend(const Frame& frame) {
    text("Estimated work {:5.1f} ms:", 1000 * toSeconds(frame.busy()));
    const auto part = [](const char* name, Micros time, ImU32 color) {
        legend(fmt::format("{} {:4.1f}", name, 1000 * toSeconds(time)), color);
    };
    part("drawing", frame.drawing, color::drawing);
    part("arrays", frame.arrays(), color::arrays);
    part("other calls", frame.otherCalls, color::otherCalls);
    part("waiting", frame.waiting, color::faint);
    part("budget", Frame::budget, color::alert);
}

} // namespace

void drawTimeline(const PaneContext& context) {
    drawTransport(context);
    ImGui::SetNextItemWidth(-1);
    FrameNumber frame = context.session.frameNumber();
    if (ImGui::SliderInt("##timeline", &frame, 0, std::max(context.session.frameCount() - 1, 0),
                         "")) {
        context.seek(frame);
    }
    drawBudgetGraph(context);
    drawBudgetLegend(context.session.frame() != nullptr ? *context.session.frame() : Frame{});

    // A failure is told all the way back from it, for that is when it is needed.
    const std::optional<Failure>& failure = context.session.timeline().failure();
    ImGui::BeginChild("message", {0, 2 * ImGui::GetTextLineHeight()});
    const std::string& message = failure ? failure->message : context.player.stopReason();
    paragraph(message, color::alert);
    if (ImGui::IsItemHovered() && !message.empty()) {
        tooltip(message);
    }
    ImGui::EndChild();
}

} // namespace palmkvm::ui
