#include "debugger/describe.hpp"
#include "debugger/ui/panes.hpp"
#include "replay/inspection/pixel_probe.hpp"

#include <algorithm>

namespace palmkvm::ui {
namespace {

float zoomOf(const PaneContext& context) {
    return static_cast<float>(context.layout.zoom);
}

/// Outlines the pixels that the selected one has been traced through.
void markTrace(const PaneContext& context, const PixelGrid& grid, BitmapId bitmap) {
    for (const PixelHop& hop : context.workspace.selection.trace()) {
        if (bitmap != BitmapId::none ? hop.pixel.bitmap == bitmap
                                     : hop.pixel.window == WindowId::offscreen) {
            grid.outline(Rect::sized(hop.pixel.at.x, hop.pixel.at.y, 1, 1), color::picked);
        }
    }
}

/// Starts the scrolling area under the zoom, which the caller must end.
void beginPictures(const PaneContext& context) {
    ImGui::SetNextItemWidth(100);
    ImGui::SliderInt("##zoom", &context.layout.zoom, 1, PaneLayout::greatestZoom, "zoom %dx",
                     ImGuiSliderFlags_AlwaysClamp);
    legend("drawn", color::onScreen);
    legend("written this frame", color::written);
    ImGui::BeginChild("pictures", {0, 0}, true, ImGuiWindowFlags_HorizontalScrollbar);
}

void drawPicture(const PaneContext& context, const BitmapState& bitmap,
                 const BitmapHeader& header) {
    const Rect bounds{0, 0, header.width(), header.height()};
    const PixelGrid grid =
        context.pictures.show(bounds, zoomOf(context), [&](Point p) { return header.pixel(p); });
    if (const Point at = grid.pixelAt(mousePosition());
        ImGui::IsItemHovered() && bounds.contains(at)) {
        const int word = wordHolding(header, at);
        tooltip(fmt::format("{}, {}: word {} = 0x{:04X}\nmade at {}", at.x, at.y, word,
                            static_cast<Word>(bitmap.words[word]), bitmap.madeAt));
        if (ImGui::IsItemClicked()) {
            context.pause();
            context.workspace.selection.selectPixel(bitmap, at);
            context.workspace.bitmapInView = bitmap.id;
        }
    }
    for (const int word : bitmap.written) {
        grid.tint(pixelsOfWord(header, word), color::written);
    }
    for (const LoggedCall& call : context.inspection()->calls) {
        if (call.bitmap == bitmap.id) {
            grid.outline(partDrawn(call),
                         &call == context.selectedCall() ? color::source : color::onScreen);
        }
    }
    markTrace(context, grid, bitmap.id);
}

/// Beside the last one, if there is room.
void drawBitmap(const PaneContext& context, const BitmapState& bitmap) {
    const BitmapHeader header(bitmap.words);
    const bool sound = header.fault() == BitmapHeader::Fault::none;
    const std::string label =
        fmt::format("#{}{}", static_cast<int>(bitmap.id), sound ? "" : " (bad header)");
    const float width = std::max(sound ? static_cast<float>(header.width()) * zoomOf(context) : 0,
                                 ImGui::CalcTextSize(label.c_str()).x);
    ImGui::SameLine();
    if (width > ImGui::GetContentRegionAvail().x) {
        ImGui::NewLine();
    }
    ImGui::BeginGroup();
    ImGui::TextColored(ImColor(!sound                   ? color::alert
                               : bitmap.written.empty() ? IM_COL32_WHITE
                                                        : color::written),
                       "%s", label.c_str());
    if (sound) {
        drawPicture(context, bitmap, header);
    }
    ImGui::EndGroup();
}

/// In the order of their making, the large ones first, so that each keeps its place.
std::vector<const BitmapState*> bitmapsInOrder(const Inspection& inspection) {
    std::vector<const BitmapState*> order;
    order.reserve(inspection.bitmaps.size());
    for (const BitmapState& bitmap : inspection.bitmaps) {
        order.push_back(&bitmap);
    }
    constexpr std::size_t large = 400;
    std::stable_partition(order.begin(), order.end(),
                          [](const BitmapState* each) { return each->words.size() >= large; });
    return order;
}

/// The header has a line of its own, and then each row of pixels has one.
void drawRows(const BitmapState& bitmap) {
    const BitmapHeader header(bitmap.words);
    const auto count = static_cast<int>(bitmap.words.size());
    const int perRow = header.fault() == BitmapHeader::Fault::none
                           ? std::max(header.rowBytes() / 2, 1)
                           : BitmapHeader::size;
    std::vector<bool> written(bitmap.words.size());
    for (const int word : bitmap.written) {
        written[word] = true;
    }
    ImGui::BeginChild("words", {0, 0}, true, ImGuiWindowFlags_HorizontalScrollbar);
    ImGuiListClipper clipper;
    clipper.Begin(1 + (std::max(count - BitmapHeader::size, 0) + perRow - 1) / perRow);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart - 1; row < clipper.DisplayEnd - 1; ++row) {
            const int first = row < 0 ? 0 : BitmapHeader::size + row * perRow;
            const int end = std::min(row < 0 ? BitmapHeader::size : first + perRow, count);
            ImGui::TextDisabled("%4s", row < 0 ? "head" : std::to_string(row).c_str());
            for (int i = first; i < end; ++i) {
                ImGui::SameLine(0, 5);
                ImGui::TextColored(ImColor(written[i] ? color::written : IM_COL32_WHITE), "%04X",
                                   static_cast<Word>(bitmap.words[i]));
                if (ImGui::IsItemHovered()) {
                    tooltip(fmt::format("word {}", i));
                }
            }
        }
    }
    ImGui::EndChild();
}

} // namespace

void drawOffscreen(const PaneContext& context) {
    const Surface window =
        context.workspace.selection.window(*context.inspection(), WindowId::offscreen);
    beginPictures(context);
    const PixelGrid grid = context.pictures.show(screenBounds, zoomOf(context),
                                                 [&](Point p) { return window.pixel(p); });
    if (const Point at = grid.pixelAt(mousePosition());
        ImGui::IsItemClicked() && screenBounds.contains(at)) {
        context.pause();
        context.workspace.selection.selectPixel(WindowId::offscreen, at);
    }
    drawMarks(context, WindowId::offscreen, grid, ImGui::GetWindowDrawList());
    markTrace(context, grid, BitmapId::none);
    ImGui::EndChild();
}

void drawBitmaps(const PaneContext& context) {
    beginPictures(context);
    ImGui::Dummy({}); // for the first to stand beside
    for (const BitmapState* bitmap : bitmapsInOrder(*context.inspection())) {
        drawBitmap(context, *bitmap);
    }
    ImGui::EndChild();
}

void drawWords(const PaneContext& context) {
    const std::vector<const BitmapState*> order = bitmapsInOrder(*context.inspection());
    if (order.empty()) {
        return paragraph("There is no Bitmap.", color::faint);
    }
    const auto labelOf = [](const BitmapState& each) {
        return fmt::format("#{} {}", static_cast<int>(each.id), each.madeAt);
    };
    const auto chosen = std::find_if(order.begin(), order.end(), [&](auto* each) {
        return each->id == context.workspace.bitmapInView;
    });
    const BitmapState& bitmap = chosen != order.end() ? **chosen : *order.front();
    std::optional<BitmapId>& watched = context.workspace.breakpoints.write;
    if (bool on = watched == bitmap.id; ImGui::Checkbox("break on write", &on)) {
        watched = on ? std::optional(bitmap.id) : std::nullopt;
        context.workspace.fields.bitmap = static_cast<int>(bitmap.id);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (ImGui::BeginCombo("##bitmap", labelOf(bitmap).c_str())) {
        for (const BitmapState* each : order) {
            if (ImGui::Selectable(labelOf(*each).c_str(), each == &bitmap)) {
                context.workspace.bitmapInView = each->id;
            }
        }
        ImGui::EndCombo();
    }
    fitted(describeHeader(bitmap));
    paragraph(fmt::format("{} writes to its {} words in this frame", bitmap.written.size(),
                          bitmap.words.size()),
              bitmap.written.empty() ? color::faint : color::written);
    drawRows(bitmap);
}

} // namespace palmkvm::ui
