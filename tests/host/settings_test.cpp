#include "host/key_editor.hpp"
#include "support/programs.hpp"
#include "support/seeded.hpp"
#include "support/workshop.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

using namespace palmkvm;
using test::mentions;

TEST_CASE("the first settings file gives the defaults, also with its keys uncommented") {
    std::string text = settingsTemplate();
    CHECK(parseSettings(text).settings == Settings{});
    for (auto at = text.find("\n# ", text.find("\n[keys]")); at != std::string::npos;
         at = text.find("\n# ", at)) {
        text.erase(at + 1, 2);
    }
    const ParsedSettings parsed = parseSettings(text);
    CHECK(parsed.complaints.empty());
    CHECK(parsed.settings.repeatFor({}) == KeyRepeat{});
    REQUIRE(parsed.settings.keys.size() == actions.size());
    for (const Rebinding& line : parsed.settings.keys) {
        for (std::size_t i = 0; i < info(line.action).keys.size(); ++i) {
            CHECK(keyNamed(info(line.action).keys[i]) ==
                  (i < line.keys.size() ? std::optional(line.keys[i]) : std::nullopt));
        }
    }
}

TEST_CASE("settings are read as people type them") {
    const ParsedSettings clean =
        parseSettings("look = plain\nfull-screen = on\nvolume = 70\n"
                      "[keys]\nhard4 = Left Shift, Ctrl+X, pad:lefttrigger");
    const ParsedSettings typed =
        parseSettings("\xEF\xBB\xBF  Look=\"Plain\"  \r\n\r\n; note\r\nFULL_SCREEN\t= True # "
                      "yes\r\nvolume=\u00A070%\r"
                      "[ Keys ] # mine\r\nHard4 = left shift ,ctrl + x,  PAD: LeftTrigger,\r\n");
    CHECK(typed.complaints.empty());
    CHECK(typed.settings == clean.settings);
    CHECK(clean.settings.look == Look::plain);
    CHECK(clean.settings.fullScreen);
    CHECK(clean.settings.volume == 70);
    CHECK(clean.settings.keys.at(0).keys == std::vector{Key::onKeyboard(SDL_SCANCODE_LSHIFT),
                                                        Key::onKeyboard(SDL_SCANCODE_X, Key::ctrl),
                                                        Key::onPad(PadButton::leftTrigger)});
}

TEST_CASE("every key can be named in the file") {
    for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
        std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
        const auto key = keyNamed(name);
        if (!key || code == SDL_SCANCODE_ESCAPE) {
            continue;
        }
        name = nameOf(*key);
        CAPTURE(name);
        const ParsedSettings parsed = parseSettings(fmt::format("[keys]\nup = {0}, {0}", name));
        CHECK(parsed.settings.keys == std::vector<Rebinding>{{"", KeyAction::up, {*key, *key}}});
    }
}

TEST_CASE("a key repeat for all games yields to a game's own, and one for that game does not") {
    const Settings settings =
        parseSettings("[keys]\nrepeat = 100, 30\n[keys.Pong]\nRepeat=40,20").settings;
    const KeyRepeat own{20ms, 20ms};
    CHECK(settings.repeatFor({.name = "tetris"}) == KeyRepeat{100ms, 30ms});
    CHECK_FALSE(settings.repeatFor({.name = "warp", .repeat = own}));
    CHECK(settings.repeatFor({.name = "PONG", .repeat = own}) == KeyRepeat{40ms, 20ms});
}

TEST_CASE("a bad line is named and ignored, and the others hold") {
    const auto complaint = [](const std::string& line) {
        const ParsedSettings parsed = parseSettings("mute = on\n" + line);
        CHECK(parsed.settings == Settings{.mute = true});
        REQUIRE(parsed.complaints.size() == 1);
        return parsed.complaints[0];
    };
    CHECK(mentions(complaint("volume = 101"), "from 0 to 100"));
    CHECK(mentions(complaint("volume = 7 0"), "\"7 0\""));
    CHECK(mentions(complaint("look = sepia"), "tinted, plain"));
    CHECK(mentions(complaint("skin = perhaps"), "on or off"));
    CHECK(mentions(complaint("skin ="), "on or off"));
    CHECK(mentions(complaint("colour = red"), "colour"));
    CHECK(mentions(complaint("[keys]\njump = X"), "no such action"));
    CHECK(mentions(complaint("[keys]\nup = W, Hyper"), "\"Hyper\""));
    CHECK(mentions(complaint("[keys]\nup = Escape"), "launcher"));
    CHECK(mentions(complaint("[keys]\nrepeat = 5, 50"), "a delay and a period"));
    CHECK(mentions(complaint("volume"), "from 0 to 100"));
    CHECK(mentions(complaint("[pads]\nup = W"), "[keys]"));
}

TEST_CASE("a change persists, and leaves the rest of the file as the user wrote it") {
    const test::Workshop shop;
    const std::string before =
        "# mine\r\nVolume=20    # quiet\r\nbogus = 1\r\n[keys]\r\nlook = L\r\n";
    SettingsFile file(shop.write("settings.ini", before));
    CHECK(file.takeNotices().size() == 1);
    file.set(&Settings::volume, 30);
    file.set(&Settings::look, Look::backlight);
    CHECK(shop.text("settings.ini") == "# mine\r\nvolume = 30  # quiet\r\nbogus = 1\r\n"
                                       "look = backlight\r\n[keys]\r\nlook = L\r\n");
    CHECK(*SettingsFile(file.path()) == *file);
}

TEST_CASE("a key that is bound in the window goes into its section, and comes out again") {
    const test::Workshop shop;
    SettingsFile file(shop.write(
        "settings.ini", "[Keys] # mine\r\nUP = I\r\nmute = W\r\n\r\n[keys.warp]\r\nup = U\r\n"));
    KeyEditor editor({.name = "Pong", .keys = {{"Space", Button::hard4}}});
    const auto press = [&](KeyAction action, const char* key) {
        editor.await(action);
        file.rebind(editor.take(keyNamed(key).value(), *file).value());
    };
    press(KeyAction::up, "W");
    press(KeyAction::up, "pad:y");
    press(KeyAction::up, "I");
    editor.toggleScope();
    press(KeyAction::hard4, "Ctrl+Comma");
    CHECK(shop.text("settings.ini") ==
          "[Keys] # mine\r\nmute = W\r\nup = W, pad:y\r\n\r\n[keys.warp]\r\nup = U\r\n"
          "\r\n[keys.pong]\r\nhard4 = Ctrl+Comma, F4, Space\r\n");
    CHECK(Bindings(SettingsFile(file.path())->keys).find(keyNamed("W").value()) == KeyAction::up);
}

TEST_CASE("a settings file that cannot be read is named, and never overwritten") {
    const test::Workshop shop;
    const std::string huge(Settings::sizeLimit + 1, '#');
    SettingsFile file(shop.write("settings.ini", huge));
    CHECK(mentions(file.takeNotices().at(0), "settings.ini"));
    file.set(&Settings::mute, true);
    CHECK(file->mute);
    CHECK(mentions(file.takeNotices().at(0), "not saved"));
    CHECK(shop.text("settings.ini") == huge);
}

TEST_CASE("whatever a settings file holds, a change to it is read back") {
    const std::array<std::string_view, 18> pieces{"[",  "]",      "keys", ".",  "=",  "\n",
                                                  "\r", "\r\n",   "#",    "\"", "'",  ",",
                                                  " ",  "volume", "up",   "7",  "\\", ";"};
    test::Seeded random(2);
    for (int round = 0; round < 3000; ++round) {
        std::string text;
        for (int count = random.between(0, 14); count > 0; --count) {
            text += pieces[random.between(0, pieces.size() - 1)];
        }
        CAPTURE(text);
        const Settings before = parseSettings(text).settings;
        Settings after = before;
        after.volume = 99;
        REQUIRE(parseSettings(editSettings(text, before, after)).settings == after);
    }
}
