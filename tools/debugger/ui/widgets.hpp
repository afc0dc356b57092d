#pragma once

// What the panes share in the way of drawing.

#include "host/sdl.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <functional>
#include <optional>
#include <vector>

namespace palmkvm::ui {

namespace color {
constexpr ImU32 source = IM_COL32(40, 140, 255, 255);
constexpr ImU32 destination = IM_COL32(255, 60, 60, 255);
constexpr ImU32 picked = IM_COL32(255, 0, 220, 255);
constexpr ImU32 watched = IM_COL32(255, 170, 0, 255);
constexpr ImU32 onScreen = IM_COL32(0, 190, 90, 255);
constexpr ImU32 written = IM_COL32(255, 110, 0, 255);
constexpr ImU32 drawing = IM_COL32(80, 160, 255, 255);
constexpr ImU32 arrays = IM_COL32(255, 150, 50, 255);
constexpr ImU32 otherCalls = IM_COL32(190, 130, 255, 255);
constexpr ImU32 waiting = IM_COL32(75, 82, 92, 255);
constexpr ImU32 heading = IM_COL32(150, 200, 160, 255);
constexpr ImU32 faint = IM_COL32(150, 150, 150, 255);
constexpr ImU32 currentLine = IM_COL32(255, 225, 110, 255);
constexpr ImU32 alert = IM_COL32(255, 120, 110, 255);
} // namespace color

template <class... Args>
void text(fmt::format_string<Args...> format, Args&&... args) {
    ImGui::TextUnformatted(fmt::format(format, std::forward<Args>(args)...).c_str());
}
/// Wraps at the pane's edge.
void paragraph(const std::string& words, ImU32 color = IM_COL32_WHITE);
void tooltip(const std::string& words);
void heading(const char* title);
/// On one line. What does not fit loses its middle, visibly, and is whole in a tooltip.
void fitted(const std::string& words);
/// A word in a colour, on the line before.
void legend(const std::string& word, ImU32 color);
/// Just outside the window where there is no mouse. ImGui then gives a place that no int can hold.
ImVec2 mousePosition();

/// A scrolling table that calls `row` for the rows in view. A column's width is fixed, or for 0,
/// what is left. A height of 0 fills the pane.
struct Column {
    const char* name;
    float width;
};
void table(const char* id, std::initializer_list<Column> columns, float height, std::size_t rows,
           const std::function<void(int)>& row, std::optional<int> scrollTo = std::nullopt);
template <class... Args>
void cell(fmt::format_string<Args...> format, Args&&... args) {
    ImGui::TableNextColumn();
    fitted(fmt::format(format, std::forward<Args>(args)...));
}
/// A first cell that makes its whole row clickable. True when clicked.
bool selectableCell(int number, bool selected);
/// A table that does not clip its rows, which its caller adds and ends. False if it is hidden.
bool beginTable(const char* id, std::initializer_list<Column> columns, float height);

/// Fills the room that is left with two panes and a bar between them, which can be dragged. `share`
/// is the first one's percentage.
enum class Split { sideBySide, aboveAndBelow };
void split(Split how, int& share, const std::function<void()>& first,
           const std::function<void()>& second);

/// Where a picture's pixels lie in the window.
struct PixelGrid {
    ImVec2 origin;
    float scale = 1;

    ImVec2 corner(Point pixel) const;
    Point pixelAt(ImVec2 place) const;
    /// Just outside the area, so that it hides none of it.
    void outline(Rect area, ImU32 color, ImDrawList* on = ImGui::GetWindowDrawList()) const;
    void tint(Rect area, ImU32 color) const;
};

/// Shows one-bit pictures, through textures that are kept from one frame to the next.
class Pictures {
public:
    static constexpr int sizeLimit = 4096;

    explicit Pictures(SDL_Renderer& renderer) : renderer_(renderer) {}
    void newFrame() { used_ = 0; }

    /// Lays out `part` of a picture as an item, on which ImGui's item queries work.
    PixelGrid show(Rect part, float scale, const std::function<bool(Point)>& isBlack);

private:
    struct Slot {
        sdl::Owned<SDL_Texture> texture;
        Point size;
    };
    SDL_Texture& textureOf(Point size);

    SDL_Renderer& renderer_;
    std::vector<Slot> slots_;
    std::size_t used_ = 0;
};

} // namespace palmkvm::ui
