#pragma once

// The settings file, which docs/playing.md describes.

#include "handheld/bindings.hpp"
#include "handheld/look.hpp"

#include <utility>

namespace palmkvm {

/// A `repeat` line of the settings file.
struct RepeatSetting {
    std::string game; ///< In lower case; empty for all that set no rate of their own.
    KeyRepeat repeat;

    bool operator==(const RepeatSetting&) const = default;
};

struct Settings {
    static constexpr std::size_t sizeLimit = 64 * 1024;
    static constexpr int largestScale = 16;

    Look look = Look::tinted;
    bool skin = true;
    bool fullScreen = false;
    bool mute = false;
    int volume = 50;                   ///< Percent.
    int scale = 0;                     ///< Of the LCD in a new window; 0 suits the display.
    int captureScale = 3;              ///< Of pictures taken by key.
    int slowSpeed = 25;                ///< Percent.
    int fastSpeed = 400;               ///< Percent.
    int deadZone = Pad::usualDeadZone; ///< Percent of a stick's travel.
    std::vector<Rebinding> keys;
    std::vector<RepeatSetting> repeats;

    /// Empty where the game's own holds.
    std::optional<KeyRepeat> repeatFor(const Manifest& game) const;

    bool operator==(const Settings&) const = default;
};

struct ParsedSettings {
    Settings settings;
    /// One for each line that was ignored, saying why.
    std::vector<std::string> complaints;
};

ParsedSettings parseSettings(std::string_view text);

/// A first file, which shows every setting and every default key.
std::string settingsTemplate();

/// `text` with the settings that differ between the two changed, and all else as the user wrote it.
/// Keys are not written.
std::string editSettings(std::string_view text, const Settings& before, const Settings& after);

/// `text` with that line in place of the action's others in its section.
std::string editKeys(std::string_view text, const Rebinding& line);

/// The settings in force, and the file that keeps them. Its troubles come as notices.
class SettingsFile {
public:
    explicit SettingsFile(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    const Settings& operator*() const { return settings_; }
    const Settings* operator->() const { return &settings_; }

    template <class Value>
    void set(Value Settings::*setting, Value value) {
        Settings changed = settings_;
        changed.*setting = value;
        store(changed);
    }
    void rebind(const Rebinding& line);
    std::vector<std::string> takeNotices() { return std::exchange(notices_, {}); }

private:
    std::string read() const;
    void store(const Settings& changed);
    void edit(const std::function<std::string(std::string_view)>& change);

    std::filesystem::path path_;
    Settings settings_;
    std::vector<std::string> notices_;
};

} // namespace palmkvm
