#pragma once

#include "common/console.hpp"

#include <vector>

namespace arcade {

/// A panel of choices, worked by the rocker and fire, or by the pen.
class Menu {
public:
    static constexpr int rowHeight = 13;

    struct Choice {
        int item;
        /// Fire for an item that was chosen or tapped; left or right on the marked one; pause for
        /// backing out.
        Key key;
    };

    /// Draws itself, centred on the screen's width.
    Menu(std::string_view heading, std::vector<std::string> items, int top, int marked = 0);

    /// Nothing, where the console has news that the labels may have to show.
    std::optional<Choice> ask(Console& console);
    int marked() const { return marked_; }
    void relabel(int item, std::string label);

private:
    Area rowOf(int item) const;
    void drawRow(int item) const;
    void mark(int item);

    std::vector<std::string> items_;
    int top_;
    int marked_;
};

/// The shell's own sounds.
namespace sounds {
inline constexpr Note move[] = {{pitch::a5, 10}};
inline constexpr Note choose[] = {{pitch::e5, 30}, {pitch::b5, 50}};
} // namespace sounds

} // namespace arcade
