#include "host/settings.hpp"

#include "files/files.hpp"

#include <CLI/Config.hpp>
#include <boost/algorithm/string.hpp>
#include <fmt/core.h>

#include <charconv>

namespace palmkvm {
namespace {

using boost::join;
using boost::replace_all_copy;
using boost::trim_copy;

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

struct Field {
    std::string_view name;
    std::variant<Look Settings::*, bool Settings::*, int Settings::*> member;
    std::string_view help;
    int least = 0;
    int most = 0;
};

constexpr std::array<Field, 10> fields{{
    {"look", &Settings::look, "tinted, plain, backlight or authentic"},
    {"skin", &Settings::skin, "on or off"},
    {"full-screen", &Settings::fullScreen, "on or off"},
    {"mute", &Settings::mute, "on or off"},
    {"volume", &Settings::volume, "a percentage from 0 to 100", 0, 100},
    {"scale", &Settings::scale, "from 1 to 16, or 0 to suit the display", 0,
     Settings::largestScale},
    {"capture-scale", &Settings::captureScale, "from 1 to 8", 1, 8},
    {"slow-speed", &Settings::slowSpeed, "a percentage from 1 to 100", 1, 100},
    {"fast-speed", &Settings::fastSpeed, "a percentage from 100 to 5000", 100, 5000},
    {"dead-zone", &Settings::deadZone, "a percentage from 5 to 90", 5, 90},
}};

bool read(const Field&, const std::string& text, Look& look) {
    const LookInfo* named = rowNamed(looks, text);
    look = named != nullptr ? named->look : look;
    return named != nullptr;
}

bool read(const Field&, const std::string& text, bool& flag) {
    return !text.empty() && CLI::detail::lexical_cast(text, flag);
}

bool read(const Field& field, std::string_view text, int& number) {
    text.remove_suffix(text.ends_with('%') ? 1 : 0);
    int value = 0;
    const auto result = std::from_chars(text.begin(), text.end(), value);
    const bool good = result.ec == std::errc() && result.ptr == text.end() &&
                      value >= field.least && value <= field.most;
    number = good ? value : number;
    return good;
}

std::string spell(Look look) {
    return std::string(info(look).name);
}
std::string spell(bool flag) {
    return flag ? "on" : "off";
}
std::string spell(int number) {
    return std::to_string(number);
}

std::string lineFor(const Field& field, const Settings& settings) {
    return fmt::format(
        "{} = {}", field.name,
        std::visit([&](auto member) { return spell(settings.*member); }, field.member));
}

std::string cleanWord(const std::string& word) {
    return boost::to_lower_copy(trim_copy(word));
}

std::string cleanName(const std::string& name) {
    return replace_all_copy(cleanWord(name), "_", "-");
}

void readField(const CLI::ConfigItem& item, Settings& settings) {
    const Field* field = rowNamed(fields, cleanName(item.name));
    if (field == nullptr) {
        throw std::runtime_error("there is no such setting");
    }
    // Of a setting that is given twice running, CLI11 keeps both values.
    const std::string value = item.inputs.empty() ? "" : cleanWord(item.inputs.back());
    if (!std::visit([&](auto member) { return read(*field, value, settings.*member); },
                    field->member)) {
        throw std::runtime_error(fmt::format("\"{}\" is not {}", value, field->help));
    }
}

Rebinding readKeys(const CLI::ConfigItem& item) {
    const ActionInfo* named = rowNamed(actions, cleanName(item.name));
    if (named == nullptr) {
        throw std::runtime_error("there is no such action");
    }
    Rebinding line{item.parents.size() > 1 ? cleanWord(item.parents[1]) : "", named->action};
    for (const std::string& value : item.inputs) {
        for (const std::string& part : CLI::detail::split_up(value, ',')) {
            if (part.empty()) {
                continue;
            }
            const auto key = keyNamed(trim_copy(part));
            if (!key) {
                throw std::runtime_error(fmt::format("no key is called \"{}\"", trim_copy(part)));
            }
            if (*key == Key::onKeyboard(SDL_SCANCODE_ESCAPE) && line.action != Action::launcher) {
                throw std::runtime_error("Escape always leaves to the launcher");
            }
            line.keys.push_back(*key);
        }
    }
    return line;
}

std::vector<std::string> linesOf(std::string_view text) {
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    std::vector<std::string> lines;
    boost::split(lines, replace_all_copy(std::string(text), "\r\n", "\n"),
                 boost::is_any_of("\r\n"));
    if (lines.back().empty()) { // what follows the last line's end
        lines.pop_back();
    }
    return lines;
}

std::string withoutComment(const std::string& line) {
    constexpr const char* noBreakSpace = "\xC2\xA0";
    return trim_copy(replace_all_copy(line.substr(0, line.find('#')), noBreakSpace, " "));
}

bool opensSection(const std::string& line) {
    const std::string bare = withoutComment(line);
    return bare.size() > 2 && bare.starts_with('[') && bare.ends_with(']');
}

std::vector<CLI::ConfigItem> itemsOf(std::string_view text) {
    // CLI11 does not know a section that has a comment after it.
    std::stringstream stream;
    for (const std::string& line : linesOf(text)) {
        stream << withoutComment(line) << '\n';
    }
    // With these bounds, which no line holds, CLI11 leaves a value whole. It would otherwise split
    // "Left Shift" in two, and take the key "[" for the start of a list.
    CLI::ConfigBase reader;
    reader.arrayBounds('\n', '\r');
    return reader.from_config(stream);
}

} // namespace

ParsedSettings parseSettings(std::string_view text) {
    ParsedSettings parsed;
    for (const CLI::ConfigItem& item : itemsOf(text)) {
        if (item.name == "++" || item.name == "--") { // a section's start and end
            continue;
        }
        try {
            if (item.parents.empty()) {
                readField(item, parsed.settings);
            } else if (cleanName(item.parents[0]) == "keys" && item.parents.size() <= 2) {
                parsed.settings.keys.push_back(readKeys(item));
            } else {
                throw std::runtime_error("the only sections are [keys] and [keys.GAME]");
            }
        } catch (const std::runtime_error& error) {
            parsed.complaints.push_back(
                fmt::format("{} is ignored: {}", item.fullname(), error.what()));
        }
    }
    return parsed;
}

std::string settingsTemplate() {
    std::string text = "# palmkvm's settings. It reads them when it starts.\n\n";
    for (const Field& field : fields) {
        text += fmt::format("{:<24}# {}\n", lineFor(field, {}), field.help);
    }
    text +=
        "\n# Take the # from a line to change it. A section [keys.warp] is for that game alone.\n"
        "[keys]\n";
    for (const ActionInfo& action : actions) {
        const std::vector<std::string> keys(action.keys.begin(),
                                            std::find(action.keys.begin(), action.keys.end(), ""));
        text += fmt::format("# {} = {}\n", action.name, join(keys, ", "));
    }
    return text;
}

std::string editSettings(std::string_view text, const Settings& before, const Settings& after) {
    const std::string mark(text.starts_with(byteOrderMark) ? byteOrderMark : "");
    std::vector<std::string> lines = linesOf(text);
    const std::string lineEnd = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    for (const Field& field : fields) {
        const std::string wanted = lineFor(field, after);
        if (wanted == lineFor(field, before)) {
            continue;
        }
        bool found = false;
        auto line = lines.begin();
        for (; line != lines.end() && !opensSection(*line); ++line) {
            if (cleanName(withoutComment(line->substr(0, line->find('=')))) == field.name) {
                const std::size_t comment = line->find('#');
                *line = comment == std::string::npos
                            ? wanted
                            : fmt::format("{:<{}}{}", wanted + ' ', comment, line->substr(comment));
                found = true;
            }
        }
        if (!found) {
            lines.insert(line, wanted);
        }
    }
    return mark + join(lines, lineEnd) + lineEnd;
}

SettingsFile::SettingsFile(std::filesystem::path path) : path_(std::move(path)) {
    try {
        if (!std::filesystem::exists(path_)) {
            writeAtomically(path_, settingsTemplate());
        }
        ParsedSettings parsed = parseSettings(read());
        settings_ = std::move(parsed.settings);
        for (const std::string& complaint : parsed.complaints) {
            notices_.push_back(fmt::format("{}: {}", path_.filename().string(), complaint));
        }
    } catch (const std::runtime_error& error) {
        notices_.push_back(fmt::format("Using the default settings: {}", error.what()));
    }
}

std::string SettingsFile::read() const {
    const Bytes bytes = readFile(path_, Settings::sizeLimit);
    std::string text(bytes.begin(), bytes.end());
    if (text.find('\0') != std::string::npos) {
        throw std::runtime_error(fmt::format("{} is not UTF-8 text", path_.string()));
    }
    return text;
}

void SettingsFile::store(const Settings& changed) {
    const Settings before = std::exchange(settings_, changed);
    if (before == changed) {
        return;
    }
    try {
        // Read afresh, since the user or another window may have changed it.
        const std::string text = std::filesystem::exists(path_) ? read() : settingsTemplate();
        writeAtomically(path_, editSettings(text, before, changed));
    } catch (const std::runtime_error& error) {
        notices_.push_back(fmt::format("The setting is not saved: {}", error.what()));
    }
}

} // namespace palmkvm
