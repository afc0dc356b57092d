#include "debugger/describe.hpp"
#include "debugger/ui/panes.hpp"
#include "device/bitmap_header.hpp"

namespace palmkvm::ui {
namespace {

void drawOffscreen(const PaneContext& context) {
    const Surface window =
        context.workspace.selection.window(*context.inspection(), WindowId::offscreen);
    const PixelGrid grid =
        context.pictures.show(screenBounds, 2, [&](Point p) { return window.pixel(p); });
    if (const Point at = grid.pixelAt(ImGui::GetMousePos());
        ImGui::IsItemClicked() && screenBounds.contains(at)) {
        context.pause();
        context.workspace.selection.selectPixel(WindowId::offscreen, at);
    }
    drawMarks(context, WindowId::offscreen, grid, ImGui::GetWindowDrawList());
}

void drawPicture(const PaneContext& context, const BitmapState& bitmap,
                 const BitmapHeader& header) {
    const Rect bounds{0, 0, header.width(), header.height()};
    const PixelGrid grid =
        context.pictures.show(bounds, header.width() * header.height() <= 64 * 64 ? 2 : 1,
                              [&](Point p) { return header.pixel(p); });
    if (const Point at = grid.pixelAt(ImGui::GetMousePos());
        ImGui::IsItemHovered() && bounds.contains(at)) {
        const int word = BitmapHeader::size + at.y * header.rowBytes() / 2 + at.x / wordBits;
        ImGui::SetTooltip("%d, %d: word %d = 0x%04X", at.x, at.y, word,
                          static_cast<Word>(bitmap.words[word]));
    }
    for (const int word : bitmap.written) {
        grid.tint(pixelsOfWord(bitmap, word), color::written);
    }
    for (const LoggedCall& call : context.inspection()->calls) {
        if (call.bitmap == bitmap.id) {
            grid.outline(partDrawn(call),
                         &call == context.selectedCall() ? color::source : color::onScreen);
        }
    }
}

void drawWords(const BitmapState& bitmap) {
    constexpr int perRow = 8;
    const auto count = static_cast<int>(bitmap.words.size());
    std::vector<bool> written(bitmap.words.size());
    for (const int word : bitmap.written) {
        written[word] = true;
    }
    ImGui::BeginChild("words", {0, 140}, true);
    ImGuiListClipper clipper;
    clipper.Begin((count + perRow - 1) / perRow);
    while (clipper.Step()) {
        for (int first = clipper.DisplayStart * perRow; first < clipper.DisplayEnd * perRow;
             first += perRow) {
            ImGui::TextDisabled("%6d", first);
            for (int i = first; i < std::min(first + perRow, count); ++i) {
                ImGui::SameLine();
                ImGui::TextColored(ImColor(written[i] ? color::written : IM_COL32_WHITE), "%04X",
                                   static_cast<Word>(bitmap.words[i]));
            }
        }
    }
    ImGui::EndChild();
}

void drawBitmap(const PaneContext& context, const BitmapState& bitmap) {
    const BitmapHeader header(bitmap.words);
    const bool sound = header.fault() == BitmapHeader::Fault::none;
    const ImVec2 top = ImGui::GetCursorPos();
    if (sound) {
        drawPicture(context, bitmap, header);
        constexpr float column = screenSize + 16;
        if (header.width() <= screenSize) {
            ImGui::SameLine(top.x + column);
        }
    }
    ImGui::BeginGroup();
    text("#{}  {}", static_cast<int>(bitmap.id), bitmap.madeAt);
    paragraph(describeHeader(bitmap), sound ? color::faint : color::alert);
    paragraph(fmt::format("{} of {} words written", bitmap.written.size(), bitmap.words.size()),
              bitmap.written.empty() ? color::faint : color::written);
    std::optional<BitmapId>& watched = context.workspace.breakpoints.write;
    if (bool on = watched == bitmap.id; ImGui::Checkbox("break on write", &on)) {
        watched = on ? std::optional(bitmap.id) : std::nullopt;
        context.workspace.fields.bitmap = static_cast<int>(bitmap.id);
    }
    const bool open = ImGui::TreeNodeEx("words##toggle", ImGuiTreeNodeFlags_NoTreePushOnOpen);
    ImGui::EndGroup();
    if (open) {
        drawWords(bitmap);
    }
    ImGui::Separator();
}

} // namespace

void drawMemory(const PaneContext& context) {
    if (ImGui::CollapsingHeader("Offscreen window", ImGuiTreeNodeFlags_DefaultOpen)) {
        ImGui::Indent(2);
        drawOffscreen(context);
        ImGui::Unindent(2);
    }
    heading("Bitmaps");
    legend("on screen", color::onScreen);
    legend("written this frame", color::written);
    ImGui::BeginChild("bitmaps", {0, 0}, true, ImGuiWindowFlags_HorizontalScrollbar);
    // First those that the game has been seen to write, then those that this frame draws.
    std::set<BitmapId> drawn;
    for (const LoggedCall& call : context.inspection()->calls) {
        drawn.insert(call.bitmap);
    }
    std::vector<const BitmapState*> order;
    for (const BitmapState& bitmap : context.inspection()->bitmaps) {
        order.push_back(&bitmap);
        if (!bitmap.written.empty()) {
            context.workspace.bitmapsWritten.insert(bitmap.id);
        }
    }
    for (const std::set<BitmapId>* first : {&drawn, &context.workspace.bitmapsWritten}) {
        std::stable_partition(order.begin(), order.end(), [&](const BitmapState* bitmap) {
            return first->contains(bitmap->id);
        });
    }
    for (const BitmapState* bitmap : order) {
        ImGui::PushID(static_cast<int>(bitmap->id));
        drawBitmap(context, *bitmap);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

} // namespace palmkvm::ui
