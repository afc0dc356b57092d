#pragma once

#include "handheld/hints.hpp"
#include "handheld/layout.hpp"
#include "host/key_editor.hpp"

namespace palmkvm {

/// The overlay that lists the keys in force. It is also a menu: the emulator's commands can be
/// picked from it with the mouse, the keys or a pad. Under a KeyEditor it lists every action
/// instead, and each can be picked.
class Help {
public:
    struct Row {
        enum class Kind : std::uint8_t { heading, entry, note };
        Kind kind = Kind::entry;
        std::string label;
        std::string value; ///< Of a setting.
        std::string keys;
        std::optional<KeyAction> command;
        bool operator==(const Row&) const = default;
    };

    /// What the rows say.
    struct Facts {
        const Bindings& bindings;
        Key::Device device;
        std::string gameTitle; ///< Empty on the launcher.
        Settings settings;
        bool slow = false;
        std::filesystem::path settingsFile;
        const KeyEditor* editor = nullptr;
    };

    /// Keeps the selection and the scroll position.
    void update(const Facts& facts, const Layout& layout);
    const std::vector<Row>& rows() const { return rows_; }

    /// Moves to the next command that way, or scrolls if there is none.
    void move(int direction);
    void scroll(int rows);
    /// Selects the command under a pixel. False if the pixel is outside the overlay.
    bool point(Point pixel);
    std::optional<KeyAction> selected() const;

    void draw(SDL_Renderer& renderer) const;

    bool operator==(const Help&) const = default;

private:
    int visibleRows() const;

    std::vector<Row> rows_;
    Rect area_;
    int scale_ = 1;
    int top_ = 0;
    std::optional<int> selected_;
};

} // namespace palmkvm
