#include "debugger/describe.hpp"
#include "debugger/ui/panes.hpp"
#include "replay/frame_log.hpp"

namespace palmkvm::ui {
namespace {

std::string threadName(const Inspection& inspection, ThreadId id) {
    const auto& threads = inspection.threads;
    const auto found = std::find_if(threads.begin(), threads.end(),
                                    [id](const ThreadInfo& thread) { return thread.id == id; });
    return fmt::format("{} {}", static_cast<int>(id), found != threads.end() ? found->name : "");
}

void drawMagnifier(const Scene& scene, const PixelQuery& pixel) {
    constexpr int span = 13;
    const Rect part =
        Rect::sized(std::clamp(pixel.at.x - span / 2, 0, screenSize - span),
                    std::clamp(pixel.at.y - span / 2, 0, screenSize - span), span, span);
    const Surface window = scene.desk.selection.window(*scene.inspection(), pixel.window);
    const PixelGrid grid = scene.pictures.show(part, 8, [&](Point p) { return window.pixel(p); });
    const bool clicked = ImGui::IsItemClicked();
    ImGui::PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    drawMarks(scene, pixel.window, grid, ImGui::GetWindowDrawList());
    ImGui::PopClipRect();
    if (const Point at = grid.pixelAt(ImGui::GetMousePos()); clicked && part.contains(at)) {
        scene.desk.selection.selectPixel(pixel.window, at);
    }
}

} // namespace

void drawMarks(const Scene& scene, WindowId window, const PixelGrid& grid, ImDrawList* on) {
    if (const LoggedCall* call = scene.selectedCall()) {
        if (const auto source = sourceOf(*call); source && source->window == window) {
            grid.outline(source->area, color::source, on);
        }
        if (const Outline target = destinationOf(*call); target.window == window) {
            grid.outline(target.area, color::destination, on);
        }
    }
    if (const auto& pixel = scene.desk.selection.pixel(); pixel && pixel->window == window) {
        grid.outline(Rect::sized(pixel->at.x, pixel->at.y, 1, 1), color::picked, on);
    }
    if (scene.desk.breakpoints.change && window == WindowId::screen) {
        grid.outline(*scene.desk.breakpoints.change, color::watched, on);
    }
}

void drawCalls(const Scene& scene, float height) {
    const Inspection& inspection = *scene.inspection();
    Selection& selection = scene.desk.selection;
    heading("Draw calls");
    legend("source", color::source);
    legend("destination", color::destination);
    legend("Shift+Up/Down walks", color::faint);

    const bool moved = std::exchange(scene.desk.callInView, selection.call()) != selection.call();
    table(
        "calls", {{"#", 22}, {"call", 198}, {"us", 30}, {"thr", 22}, {"line", 0}}, height,
        inspection.calls.size(),
        [&](int i) {
            const LoggedCall& call = inspection.calls[i];
            if (selectableCell(i, selection.call() == i)) {
                scene.controls.setPaused(true);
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
    scene.desk.mouseOverCalls =
        ImGui::IsMouseHoveringRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());

    ImGui::BeginChild("call", {0, 4 * ImGui::GetTextLineHeightWithSpacing()});
    if (const LoggedCall* call = scene.selectedCall()) {
        paragraph(fmt::format("{}({})", nameOf(call->function), describeArguments(*call)));
        paragraph(fmt::format("{}, thread {}, at {:.4f} s", call->at,
                              threadName(inspection, call->thread), call->time / 1.0s),
                  color::faint);
    } else {
        paragraph("Select a call to see the screen just after it.", color::faint);
    }
    ImGui::EndChild();
}

void drawPixelHistory(const Scene& scene) {
    Selection& selection = scene.desk.selection;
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
    drawMagnifier(scene, pixel);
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
            if (ImGui::Selectable(label.c_str(), touch.frame == scene.session.frameNumber() &&
                                                     touch.index == selection.call())) {
                chosen = touch;
            }
        }
    }
    ImGui::EndChild();
    if (chosen) {
        selection.goTo(scene.session, *chosen);
    }
}

} // namespace palmkvm::ui
