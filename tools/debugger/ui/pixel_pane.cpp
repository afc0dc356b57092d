#include "debugger/describe.hpp"
#include "debugger/ui/panes.hpp"

#include <algorithm>

namespace palmkvm::ui {
namespace {

void drawMagnifier(const PaneContext& context, const PixelQuery& pixel) {
    constexpr int across = 25;
    constexpr int down = 9;
    const Rect part =
        Rect::sized(std::clamp(pixel.at.x - across / 2, 0, screenSize - across),
                    std::clamp(pixel.at.y - down / 2, 0, screenSize - down), across, down);
    const Surface window = context.workspace.selection.window(*context.inspection(), pixel.window);
    const PixelGrid grid = context.pictures.show(part, 8, [&](Point p) { return window.pixel(p); });
    const bool clicked = ImGui::IsItemClicked();
    ImGui::PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    drawMarks(context, pixel.window, grid, ImGui::GetWindowDrawList());
    ImGui::PopClipRect();
    if (const Point at = grid.pixelAt(mousePosition()); clicked && part.contains(at)) {
        context.workspace.selection.selectPixel(pixel.window, at);
    }
}

void drawTouch(const PaneContext& context, const PixelTouch& touch, bool decides) {
    const auto shade = [](bool black) { return black ? "black" : "white"; };
    const ImVec2 top = ImGui::GetCursorPos();
    ImGui::PushID(&touch);
    if (ImGui::Selectable(
            "##touch", touch.moment == context.workspace.selection.query.moment, 0,
            {0, ImGui::GetTextLineHeight() + ImGui::GetTextLineHeightWithSpacing()})) {
        context.goTo(touch.moment);
    }
    ImGui::PopID();
    ImGui::SetCursorPos(top);
    ImGui::PushStyleColor(ImGuiCol_Text, decides ? IM_COL32_WHITE : color::faint);
    fitted(fmt::format(" {}: {}{}{}", describe(touch.moment),
                       touch.before ? shade(*touch.before) : "", touch.before ? " -> " : "",
                       shade(touch.after)));
    fitted(fmt::format("  {}, {}",
                       !touch.moment.isWrite() ? describeBriefly(touch.call)
                       : touch.source          ? "arraycopy"
                                               : "assignment",
                       touch.call.at));
    ImGui::PopStyleColor();
}

std::string untouched(const PaneContext& context, const PixelQuery& pixel) {
    if (pixel.isInWindow()) {
        return "No call has touched it: it is white from the start.";
    }
    for (const BitmapState& bitmap : context.inspection()->bitmaps) {
        if (bitmap.id == pixel.bitmap) {
            return fmt::format("Its word is as its array was made. The Bitmap is from {}.",
                               bitmap.madeAt);
        }
    }
    return "Its word is as its array was made.";
}

} // namespace

void drawPixelHistory(const PaneContext& context) {
    const Selection& selection = context.workspace.selection;
    heading("Pixel history");
    if (!selection.pixel() || context.inspection() == nullptr) {
        return paragraph(
            "Pause, then click a pixel of the screen, the offscreen window or a Bitmap.",
            color::faint);
    }
    const PixelQuery pixel = *selection.pixel();
    legend(fmt::format("in frame {}", pixel.moment.frame), color::faint);
    if (pixel.isInWindow()) {
        drawMagnifier(context, pixel);
    }
    ImGui::BeginChild("history");
    for (const PixelHop& hop : selection.trace()) {
        paragraph(describe(hop.pixel), color::picked);
        const PixelTouch* const decider = hop.decider();
        for (auto touch = hop.touches.rbegin(); touch != hop.touches.rend(); ++touch) {
            drawTouch(context, *touch, &*touch == decider);
        }
        if (hop.touches.empty()) {
            paragraph(untouched(context, hop.pixel), color::faint);
        }
    }
    ImGui::EndChild();
}

} // namespace palmkvm::ui
