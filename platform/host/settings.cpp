#include "host/settings.hpp"

#include "files/files.hpp"

#define SI_NO_CONVERSION  // the file is UTF-8, as our strings are
#define SI_IMPLEMENTATION // Debian's header otherwise wants a library, and ICU with it
#include <SimpleIni.h>
#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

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
    const auto isAnyOf = [&](std::initializer_list<std::string_view> words) {
        return std::find(words.begin(), words.end(), text) != words.end();
    };
    const bool on = isAnyOf({"on", "true", "yes", "enable", "y", "t", "1", "+"});
    const bool off = isAnyOf({"off", "false", "no", "disable", "n", "f", "0", "-"});
    flag = on || (flag && !off);
    return on || off;
}

bool read(const Field& field, std::string_view text, int& number) {
    text.remove_suffix(text.ends_with('%') ? 1 : 0);
    int value = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool good = result.ec == std::errc() && result.ptr == text.data() + text.size() &&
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

/// One `name = value` line.
struct Entry {
    int place;
    std::string section, name, value;
};

/// A value, or one of a list's, without any quotes around it.
std::string unquoted(const std::string& text) {
    std::string word = trim_copy(text);
    const bool quoted =
        word.size() > 1 && word.front() == word.back() && (word[0] == '"' || word[0] == '\'');
    return quoted ? word.substr(1, word.size() - 2) : word;
}

std::vector<std::string> listIn(const std::string& value) {
    std::vector<std::string> parts;
    boost::split(parts, value.find_first_of("\"'", 1) + 1 == value.size() ? unquoted(value) : value,
                 boost::is_any_of(","));
    std::transform(parts.begin(), parts.end(), parts.begin(), unquoted);
    std::erase(parts, "");
    return parts;
}

void readField(const Entry& entry, Settings& settings) {
    const Field* field = rowNamed(fields, cleanName(entry.name));
    if (field == nullptr) {
        throw std::runtime_error("there is no such setting");
    }
    const std::string value = cleanWord(unquoted(entry.value));
    if (!std::visit([&](auto member) { return read(*field, value, settings.*member); },
                    field->member)) {
        throw std::runtime_error(fmt::format("\"{}\" is not {}", value, field->help));
    }
}

KeyRepeat readRepeat(const std::string& value) {
    constexpr Field range{.least = KeyRepeat::shortest.count(), .most = KeyRepeat::longest.count()};
    const std::vector<std::string> parts = listIn(value);
    int delay = 0;
    int period = 0;
    if (parts.size() != 2 || !read(range, parts[0], delay) || !read(range, parts[1], period)) {
        throw std::runtime_error(
            fmt::format("give a delay and a period of {} to {} ms, as in \"250, 50\"", range.least,
                        range.most));
    }
    return {Millis{delay}, Millis{period}};
}

void readKeys(const Entry& entry, const std::string& game, Settings& settings) {
    if (cleanName(entry.name) == "repeat") {
        return settings.repeats.push_back({game, readRepeat(entry.value)});
    }
    const ActionInfo* named = rowNamed(actions, cleanName(entry.name));
    if (named == nullptr) {
        throw std::runtime_error("there is no such action");
    }
    Rebinding line{game, named->action};
    for (const std::string& part : listIn(entry.value)) {
        const auto key = keyNamed(part);
        if (!key) {
            throw std::runtime_error(fmt::format("no key is called \"{}\"", part));
        }
        if (*key == Key::onKeyboard(Key::escape) && line.action != KeyAction::launcher) {
            throw std::runtime_error("Escape always leaves to the launcher");
        }
        line.keys.push_back(*key);
    }
    settings.keys.push_back(std::move(line));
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
    return withoutComment(line).starts_with('[');
}

/// Those lines as a file, with the byte-order mark and line ends that `model` has.
std::string textLike(std::string_view model, const std::vector<std::string>& lines) {
    const std::string lineEnd = model.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    return std::string(model.starts_with(byteOrderMark) ? byteOrderMark : "") +
           join(lines, lineEnd) + lineEnd;
}

std::string nameOn(const std::string& line) {
    return cleanName(withoutComment(line.substr(0, line.find('='))));
}

/// Empty for [keys], GAME for [keys.GAME], and none for any other section.
std::optional<std::string> gameOfSection(const std::string& section) {
    const std::size_t dot = std::min(section.find('.'), section.size());
    return cleanName(section.substr(0, dot)) == "keys"
               ? std::optional(
                     cleanWord(unquoted(section.substr(std::min(dot + 1, section.size())))))
               : std::nullopt;
}

/// In the order of the file.
std::vector<Entry> entriesOf(std::string_view text) {
    // SimpleIni knows a comment only at the start of a line, and loses its place at a section that
    // is not closed. It ignores a second bracket.
    std::string bare;
    for (const std::string& line : linesOf(text)) {
        bare += withoutComment(line) + (opensSection(line) ? "]\n" : "\n");
    }
    CSimpleIniA ini;
    ini.SetMultiKey();
    ini.SetAllowKeyOnly();
    ini.LoadData(bare);
    std::vector<Entry> entries;
    CSimpleIniA::TNamesDepend sections;
    ini.GetAllSections(sections);
    for (const auto& section : sections) {
        for (const auto& [key, value] : *ini.GetSection(section.pItem)) {
            entries.push_back({key.nOrder, section.pItem, key.pItem, value});
        }
    }
    std::sort(entries.begin(), entries.end(),
              [](const Entry& a, const Entry& b) { return a.place < b.place; });
    return entries;
}

} // namespace

std::optional<KeyRepeat> Settings::repeatFor(const Manifest& game) const {
    std::optional<KeyRepeat> forAll;
    std::optional<KeyRepeat> forThis;
    for (const RepeatSetting& line : repeats) {
        if (line.game.empty() && game.repeat == KeyRepeat{}) {
            forAll = line.repeat;
        } else if (boost::iequals(line.game, game.name)) {
            forThis = line.repeat;
        }
    }
    return forThis ? forThis : forAll;
}

ParsedSettings parseSettings(std::string_view text) {
    ParsedSettings parsed;
    for (const Entry& entry : entriesOf(text)) {
        try {
            if (entry.section.empty()) {
                readField(entry, parsed.settings);
            } else if (const auto game = gameOfSection(entry.section)) {
                readKeys(entry, *game, parsed.settings);
            } else {
                throw std::runtime_error("the only sections are [keys] and [keys.GAME]");
            }
        } catch (const std::runtime_error& error) {
            parsed.complaints.push_back(fmt::format("{}{}{} is ignored: {}", entry.section,
                                                    entry.section.empty() ? "" : ".", entry.name,
                                                    error.what()));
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
        "[keys]\n"
        "# repeat = 250, 50\n";
    for (const ActionInfo& action : actions) {
        const std::vector<std::string> keys(action.keys.begin(),
                                            std::find(action.keys.begin(), action.keys.end(), ""));
        text += fmt::format("# {} = {}\n", action.name, join(keys, ", "));
    }
    return text;
}

std::string editSettings(std::string_view text, const Settings& before, const Settings& after) {
    std::vector<std::string> lines = linesOf(text);
    for (const Field& field : fields) {
        const std::string wanted = lineFor(field, after);
        if (wanted == lineFor(field, before)) {
            continue;
        }
        bool found = false;
        auto line = lines.begin();
        for (; line != lines.end() && !opensSection(*line); ++line) {
            if (nameOn(*line) == field.name) {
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
    return textLike(text, lines);
}

std::string editKeys(std::string_view text, const Rebinding& line) {
    const std::string_view action = info(line.action).name;
    std::vector<std::string> lines;
    std::optional<std::size_t> place; // the end of its section, where it wins any key that is taken
    bool inSection = false;
    for (const std::string& each : linesOf(text)) {
        if (opensSection(each)) {
            const std::string bare = withoutComment(each);
            inSection = gameOfSection(bare.substr(1, bare.find(']') - 1)) == line.game;
        }
        if (!inSection || nameOn(each) != action) {
            lines.push_back(each);
        }
        place = inSection && !trim_copy(each).empty() ? lines.size() : place;
    }
    if (!place) {
        lines.insert(lines.end(), {"", line.game.empty() ? "[keys]" : "[keys." + line.game + "]"});
    }
    std::vector<std::string> names(line.keys.size());
    std::transform(line.keys.begin(), line.keys.end(), names.begin(),
                   [](Key key) { return nameOf(key); });
    lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(place.value_or(lines.size())),
                 fmt::format("{} = {}", action, join(names, ", ")));
    return textLike(text, lines);
}

SettingsFile::SettingsFile(std::filesystem::path path) : path_(std::move(path)) {
    try {
        if (!std::filesystem::exists(path_)) {
            makeFolder(path_.parent_path());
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
    if (before != changed) {
        edit([&](std::string_view text) { return editSettings(text, before, changed); });
    }
}

void SettingsFile::rebind(const Rebinding& line) {
    settings_.keys.push_back(line);
    edit([&](std::string_view text) { return editKeys(text, line); });
}

void SettingsFile::edit(const std::function<std::string(std::string_view)>& change) {
    try {
        // Read afresh, since the user or another window may have changed it.
        const std::string text = std::filesystem::exists(path_) ? read() : settingsTemplate();
        writeAtomically(path_, change(text));
    } catch (const std::runtime_error& error) {
        notices_.push_back(fmt::format("The setting is not saved: {}", error.what()));
    }
}

} // namespace palmkvm
