#include "builder/manifest.hpp"

#include "bitmap/error.hpp"
#include "bitmap/picture_file.hpp"
#include "device/input_event.hpp"

#include <SDL.h>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace palmkvm::builder {
namespace {

using bitmap::BadArt;
using boost::to_lower_copy;
using boost::trim_copy;
using Json = nlohmann::json;

/// A name goes into file names and the first lines of recordings.
std::string checkedName(const std::string& name) {
    const auto plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-'; };
    if (name.empty() || !std::ranges::all_of(name, plain)) {
        throw BadArt("a game's name is letters, digits, _ and -; TITLE takes any text");
    }
    return name;
}

std::vector<std::uint16_t> iconOf(const std::string& file) {
    if (file.empty()) {
        return {};
    }
    constexpr Rect limit{0, 0, 32, 22};
    const bitmap::Picture icon = bitmap::loadPicture(file);
    if ((icon.bounds() & limit) != icon.bounds()) {
        throw BadArt("ICON {} is {}x{}, and an icon is at most {}x{}", file, icon.width(),
                     icon.height(), limit.width(), limit.height());
    }
    const bitmap::Words words = toWords(icon);
    return {words.begin(), words.end()};
}

std::array<int, 2> repeatOf(const std::string& text) {
    constexpr int shortest = 10, longest = 10'000;
    std::istringstream in(text);
    int delay = 0, period = 0;
    if (!(in >> delay >> period) || !in.eof() || std::min(delay, period) < shortest ||
        std::max(delay, period) > longest) {
        throw BadArt("KEY_REPEAT {}: give a delay and a period, each {} to {} ms", text, shortest,
                     longest);
    }
    return {delay, period};
}

/// The key as SDL itself spells it.
std::string keyNamed(const std::string& name) {
    constexpr std::string_view pad = "pad:";
    if (to_lower_copy(name).starts_with(pad)) {
        const auto button =
            SDL_GameControllerGetButtonFromString(trim_copy(name.substr(pad.size())).c_str());
        if (button == SDL_CONTROLLER_BUTTON_INVALID) {
            throw BadArt("SDL knows no such pad button; its names are such as a, start, dpleft and "
                         "leftshoulder");
        }
        return fmt::format("{}{}", pad, SDL_GameControllerGetStringForButton(button));
    }
    const SDL_Scancode code = SDL_GetScancodeFromName(name.c_str());
    if (code == SDL_SCANCODE_UNKNOWN) {
        throw BadArt(
            "SDL knows no key \"{}\"; its names are such as Z, Space, Return and Left Shift", name);
    }
    if (code == SDL_SCANCODE_ESCAPE) {
        throw BadArt("Escape always leaves to the launcher");
    }
    return SDL_GetScancodeName(code);
}

Json bindingOf(const std::string& entry) {
    // A key's own name may be or end in an equals sign, so it runs to the last of the first few.
    const std::size_t afterSigns = entry.find_first_not_of('=', entry.find('=', 1));
    const std::size_t equals = entry.rfind('=', afterSigns);
    if (equals == std::string::npos) {
        throw BadArt("write KEY=BUTTON or KEY=BUTTON:LABEL, as in Space=hard4:Fire");
    }
    const std::size_t colon = std::min(entry.find(':', equals), entry.size());
    const std::string button =
        to_lower_copy(trim_copy(entry.substr(equals + 1, colon - equals - 1)));
    if (!buttonNamed(button)) {
        std::string names;
        for (const ButtonInfo& each : buttons) {
            names += fmt::format(" {}", each.name);
        }
        throw BadArt("\"{}\" is none of the buttons:{}", button, names);
    }
    return {{"key", keyNamed(trim_copy(entry.substr(0, equals)))},
            {"button", button},
            {"label", trim_copy(entry.substr(std::min(colon + 1, entry.size())))}};
}

Json keysOf(const Order& order) {
    Json keys = Json::array();
    for (const std::string& entry : order.all("key")) {
        bitmap::within("KEYS " + entry, [&] {
            const Json binding = bindingOf(entry);
            if (std::any_of(keys.begin(), keys.end(),
                            [&](const Json& other) { return other["key"] == binding["key"]; })) {
                throw BadArt("that key is bound already");
            }
            keys.push_back(binding);
        });
    }
    return keys;
}

} // namespace

std::string manifestOf(const Order& order) {
    const std::string name = checkedName(order.one("name"));
    const Json manifest{{"api", PALMKVM_API_VERSION},
                        {"name", name},
                        {"title", order.one("title", name)},
                        {"icon", iconOf(order.one("icon"))},
                        {"repeat", repeatOf(order.one("repeat", "250 50"))},
                        {"keys", keysOf(order)},
                        {"spaceFires", order.one("space") == "fires"}};
    try {
        return manifest.dump();
    } catch (const Json::type_error&) {
        throw BadArt("TITLE and the labels of KEYS must be UTF-8");
    }
}

std::string sectionSource(std::string_view manifest) {
    // Assembly, so that no sanitizer pads the section. The linker collects no section that, like
    // this one, is not loaded.
    return fmt::format("// Made by kvm_add_game.\n"
                       "asm(\".pushsection .palmkvm, \\\"\\\"\\n.byte {}\\n.popsection\");\n",
                       fmt::join(bitmap::asBytes(manifest), ","));
}

} // namespace palmkvm::builder
