#include "debugger/describe.hpp"
#include "debugger/ui/panes.hpp"
#include "replay/inspection/frame_log.hpp"

namespace palmkvm::ui {
namespace {

std::string threadName(const Inspection& inspection, ThreadId id) {
    const auto& threads = inspection.threads;
    const auto found = std::find_if(threads.begin(), threads.end(),
                                    [id](const ThreadInfo& thread) { return thread.id == id; });
    return fmt::format("{} {}", static_cast<int>(id), found != threads.end() ? found->name : "");
}

void drawMagnifier(const PaneContext& context, const PixelQuery& pixel) {
    constexpr int span = 13;
    const Rect part =
        Rect::sized(std::clamp(pixel.at.x - span / 2, 0, screenSize - span),
                    std::clamp(pixel.at.y - span / 2, 0, screenSize - span), span, span);
    const Surface window = context.workspace.selection.window(*context.inspection(), pixel.window);
    const PixelGrid grid = context.pictures.show(part, 8, [&](Point p) { return window.pixel(p); });
    const bool clicked = ImGui::IsItemClicked();
    ImGui::PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    drawMarks(context, pixel.window, grid, ImGui::GetWindowDrawList());
    ImGui::PopClipRect();
    if (const Point at = grid.pixelAt(ImGui::GetMousePos()); clicked && part.contains(at)) {
        context.workspace.selection.selectPixel(pixel.window, at);
    }
}

} // namespace

void drawMarks(const PaneContext& context, WindowId window, const PixelGrid& grid, ImDrawList* on) {
    if (const LoggedCall* call = context.selectedCall()) {
        if (const auto source = sourceOf(*call); source && source->window == window) {
            grid.outline(source->area, color::source, on);
        }
        if (const Outline target = destinationOf(*call); target.window == window) {
            grid.outline(target.area, color::destination, on);
        }
    }
    if (const auto& pixel = context.workspace.selection.pixel(); pixel && pixel->window == window) {
        grid.outline(Rect::sized(pixel->at.x, pixel->at.y, 1, 1), color::picked, on);
    }
    if (context.workspace.breakpoints.change && window == WindowId::screen) {
        grid.outline(*context.workspace.breakpoints.change, color::watched, on);
    }
}

void drawCalls(const PaneContext& context, float height) {
    const Inspection& inspection = *context.inspection();
    Selection& selection = context.workspace.selection;
    heading("Draw calls");
    legend("source", color::source);
    legend("destination", color::destination);
    legend("Shift+Up/Down walks", color::faint);

    const bool moved =
        std::exchange(context.workspace.callInView, selection.call()) != selection.call();
    table(
        "calls", {{"#", 22}, {"call", 198}, {"us", 30}, {"thr", 22}, {"line", 0}}, height,
        inspection.calls.size(),
        [&](int i) {
            const LoggedCall& call = inspection.calls[i];
            if (selectableCell(i, selection.call() == i)) {
                context.pause();
                selection.selectCall(selection.call() == i ? std::nullopt : std::optional(i));
            }
            if (ImGui::IsItemHovered()) {
                tooltip(describeArguments(call));
            }
            cell("{}", describeBriefly(call));
            cell("{}", call.cost.count());
            cell("{}", static_cast<int>(call.thread));
            cell("{}", call.at);
        },
        moved ? selection.call() : std::nullopt);
    context.workspace.mouseOverCalls =
        ImGui::IsMouseHoveringRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());

    ImGui::BeginChild("call", {0, 4 * ImGui::GetTextLineHeightWithSpacing()});
    if (const LoggedCall* call = context.selectedCall()) {
        paragraph(fmt::format("{}({})", nameOf(call->function), describeArguments(*call)));
        paragraph(fmt::format("{}, thread {}, at {:.4f} s", call->at,
                              threadName(inspection, call->thread), call->time / 1.0s),
                  color::faint);
    } else {
        paragraph("Select a call to see the screen just after it.", color::faint);
    }
    ImGui::EndChild();
}

void drawPixelHistory(const PaneContext& context) {
    Selection& selection = context.workspace.selection;
    heading("Pixel history");
    if (!selection.pixel()) {
        paragraph("Pause, then click a pixel of the screen or of the offscreen window.",
                  color::faint);
        return;
    }
    const PixelQuery pixel = *selection.pixel();
    legend(fmt::format("{}, {}{}", pixel.at.x, pixel.at.y,
                       pixel.window == WindowId::offscreen ? " offscreen" : ""),
           color::picked);
    drawMagnifier(context, pixel);
    ImGui::SameLine();
    const auto& history = selection.pixelHistory();
    if (!history || history->empty()) {
        paragraph(history ? "No call has touched it: it is white from the start."
                          : "Pause to see it.",
                  color::faint);
        return;
    }
    std::optional<PixelTouch> chosen;
    ImGui::BeginChild("history");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(history->size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const PixelTouch& touch = (*history)[i];
            const auto shade = [](bool black) { return black ? "black" : "white"; };
            const std::string label =
                fmt::format("frame {}, call {}: {} -> {}\n {}\n {}###{}", touch.frame, touch.index,
                            shade(touch.before), shade(touch.after), describeBriefly(touch.call),
                            touch.call.at, i);
            if (ImGui::Selectable(label.c_str(), touch.frame == context.session.frameNumber() &&
                                                     touch.index == selection.call())) {
                chosen = touch;
            }
        }
    }
    ImGui::EndChild();
    if (chosen) {
        context.host.post([&selection, touch = *chosen](Player& player) {
            player.seek(touch.frame);
            selection.selectTouch(player.session(), touch);
        });
    }
}

} // namespace palmkvm::ui
