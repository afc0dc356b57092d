#include "debugger/ui/widgets.hpp"

#include "debugger/pane_layout.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace palmkvm::ui {

void paragraph(const std::string& words, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos(ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize);
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

ImVec2 mousePosition() {
    return ImGui::IsMousePosValid() ? ImGui::GetMousePos() : ImVec2(-1, -1);
}

void tooltip(const std::string& words) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(480);
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void heading(const char* title) {
    ImGui::Separator();
    ImGui::TextColored(ImColor(color::heading), "%s", title);
}

void fitted(const std::string& words) {
    const float room = ImGui::GetContentRegionAvail().x;
    if (ImGui::CalcTextSize(words.c_str()).x <= room + 1) {
        return ImGui::TextUnformatted(words.c_str());
    }
    const auto kept =
        std::min(static_cast<std::size_t>(std::max(room / ImGui::CalcTextSize("m").x - 2, 0.0F)),
                 words.size());
    const std::size_t head = kept / 3;
    text("{}..{}", words.substr(0, head), words.substr(words.size() - (kept - head)));
    if (ImGui::IsMouseHoveringRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax())) {
        tooltip(words);
    }
}

void legend(const std::string& word, ImU32 color) {
    ImGui::SameLine(0, 14);
    ImGui::TextColored(ImColor(color), "%s", word.c_str());
}

bool beginTable(const char* id, std::initializer_list<Column> columns, float height) {
    if (!ImGui::BeginTable(id, static_cast<int>(columns.size()),
                           ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg |
                               ImGuiTableFlags_Resizable,
                           {0, height})) {
        return false;
    }
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const Column& column : columns) {
        ImGui::TableSetupColumn(column.name,
                                column.width > 0 ? ImGuiTableColumnFlags_WidthFixed
                                                 : ImGuiTableColumnFlags_WidthStretch,
                                column.width);
    }
    ImGui::TableHeadersRow();
    return true;
}

void table(const char* id, std::initializer_list<Column> columns, float height, std::size_t rows,
           const std::function<void(int)>& row, std::optional<int> scrollTo) {
    if (!beginTable(id, columns, height)) {
        return;
    }
    const float rowHeight = ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y;
    if (scrollTo) {
        const float top = static_cast<float>(*scrollTo) * rowHeight;
        const float least = top + 2 * rowHeight - ImGui::GetWindowHeight();
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), least), top));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows), rowHeight);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::TableNextRow();
            ImGui::PushID(i);
            row(i);
            ImGui::PopID();
        }
    }
    ImGui::EndTable();
}

bool selectableCell(int number, bool selected) {
    ImGui::TableNextColumn();
    return ImGui::Selectable(std::to_string(number).c_str(), selected,
                             ImGuiSelectableFlags_SpanAllColumns);
}

void split(Split how, int& share, const std::function<void()>& first,
           const std::function<void()>& second) {
    constexpr float barWidth = 4;
    const bool across = how == Split::sideBySide;
    const auto along = [&](ImVec2 v) { return across ? v.x : v.y; };
    const ImVec2 room{std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                      std::max(ImGui::GetContentRegionAvail().y, 1.0F)};
    const auto sized = [&](float length) {
        return across ? ImVec2{length, room.y} : ImVec2{room.x, length};
    };
    const auto pane = [&](const char* id, ImVec2 size, const std::function<void()>& contents) {
        ImGui::BeginChild(id, size, false, ImGuiWindowFlags_NoScrollbar);
        contents();
        ImGui::EndChild();
    };
    const auto next = [&] {
        if (across) {
            ImGui::SameLine(0, barWidth);
        }
    };
    const float start = along(ImGui::GetCursorScreenPos());
    pane("first", sized(std::ceil(along(room) * static_cast<float>(share) / 100)), first);
    next();
    ImGui::Button("##bar", sized(barWidth));
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
        share = std::clamp(static_cast<int>((along(mousePosition()) - start) * 100 / along(room)),
                           PaneLayout::leastShare, PaneLayout::greatestShare);
    }
    next();
    pane("second", {0, 0}, second);
}

ImVec2 PixelGrid::corner(Point pixel) const {
    return {origin.x + static_cast<float>(pixel.x) * scale,
            origin.y + static_cast<float>(pixel.y) * scale};
}

Point PixelGrid::pixelAt(ImVec2 place) const {
    return {static_cast<int>(std::floor((place.x - origin.x) / scale)),
            static_cast<int>(std::floor((place.y - origin.y) / scale))};
}

void PixelGrid::outline(Rect area, ImU32 color, ImDrawList* on) const {
    if (area.empty()) {
        return;
    }
    constexpr float width = 2;
    const ImVec2 a = corner(area.origin());
    const ImVec2 b = corner({area.right, area.bottom});
    on->AddRectFilled({a.x - width, a.y - width}, {b.x + width, a.y}, color);
    on->AddRectFilled({a.x - width, b.y}, {b.x + width, b.y + width}, color);
    on->AddRectFilled({a.x - width, a.y}, {a.x, b.y}, color);
    on->AddRectFilled({b.x, a.y}, {b.x + width, b.y}, color);
}

void PixelGrid::tint(Rect area, ImU32 color) const {
    if (!area.empty()) {
        ImGui::GetWindowDrawList()->AddRectFilled(corner(area.origin()),
                                                  corner({area.right, area.bottom}),
                                                  color & IM_COL32(255, 255, 255, 150));
    }
}

SDL_Texture& Pictures::textureOf(Point size) {
    if (used_ == slots_.size()) {
        slots_.emplace_back();
    }
    Slot& slot = slots_[used_++];
    if (slot.size != size) {
        slot = {sdl::own(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STATIC, size.x, size.y),
                         "make a picture for the debugger"),
                size};
    }
    return *slot.texture;
}

PixelGrid Pictures::show(Rect part, float scale, const std::function<bool(Point)>& isBlack) {
    const Point size{std::min(part.width(), sizeLimit), std::min(part.height(), sizeLimit)};
    const ImVec2 extent = PixelGrid{{}, scale}.corner(size);
    const PixelGrid grid{
        PixelGrid{ImGui::GetCursorScreenPos(), scale}.corner(Point{} - part.origin()), scale};
    if (part.empty() || !ImGui::IsRectVisible(extent)) {
        ImGui::Dummy(extent);
        return grid;
    }
    std::vector<std::uint32_t> pixels;
    pixels.reserve(static_cast<std::size_t>(size.x) * size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            pixels.push_back(isBlack(part.origin() + Point{x, y}) ? 0x101010 : 0xE8E8E0);
        }
    }
    SDL_Texture& texture = textureOf(size);
    SDL_UpdateTexture(&texture, nullptr, pixels.data(), size.x * 4);
    ImGui::Image(std::bit_cast<ImTextureID>(&texture), extent);
    return grid;
}

} // namespace palmkvm::ui
