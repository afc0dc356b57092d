#include "handheld/input_map.hpp"
#include "host/gamepads.hpp"
#include "host/sdl_input.hpp"
#include "host/settings.hpp"

#include <doctest/doctest.h>

using namespace palmkvm;
using input::Lift;
using input::Pen;
using input::Press;
using input::Release;
using input::Stroke;

namespace {

using Intents = std::vector<Intent>;

struct Desk {
    Layout layout{Layout::sizeFor(3, true), {}};
    InputMap map;

    Intents send(const SDL_Event& event) {
        feed(map, event, layout);
        return map.take();
    }
    Intents down(SDL_Scancode code, Uint16 modifiers = 0, Uint8 repeat = 0, SDL_Keycode sym = 0) {
        return send(
            {.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = {code, sym, modifiers}}});
    }
    Intents up(SDL_Scancode code) { return send({.key = {.type = SDL_KEYUP, .keysym = {code}}}); }
    Intents text(const char* utf8) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        SDL_strlcpy(event.text.text, utf8, sizeof event.text.text);
        return send(event);
    }
    Intents mouse(Uint32 type, Point at) {
        return type == SDL_MOUSEMOTION
                   ? send({.motion = {.type = type, .x = at.x, .y = at.y}})
                   : send({.button = {
                               .type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
    }
};

const Manifest shooter{.name = "shooter",
                       .keys = {{"Space", Button::hard4, "Fire"}, {"Left Ctrl", Button::hard1}}};

std::optional<KeyAction> actionIn(const Manifest& game, const char* settings, const char* key) {
    return Bindings(parseSettings(settings).settings.keys, game).find(keyNamed(key).value());
}

} // namespace

TEST_CASE("every default key is a real one, bound to its own action") {
    const Bindings bindings;
    for (const ActionInfo& each : actions) {
        CHECK(&info(each.action) == &each);
        for (const std::string_view name : each.keys) {
            CHECK((name.empty() || bindings.find(keyNamed(name).value()) == each.action));
        }
    }
    for (const ButtonInfo& each : buttons) {
        CHECK(info(actionOf(each.button)).name == each.name);
    }
}

TEST_CASE("a game's keys add to the defaults, and the user's come before both") {
    CHECK(actionIn(shooter, "", "Space") == KeyAction::hard4);
    CHECK(actionIn(shooter, "", "F4") == KeyAction::hard4);

    const char* everywhere = "[keys]\nhard4 = X";
    CHECK(actionIn(shooter, everywhere, "X") == KeyAction::hard4);
    CHECK(actionIn(shooter, everywhere, "Space") == KeyAction::hard4);
    CHECK_FALSE(actionIn(shooter, everywhere, "F4"));
    CHECK(actionIn(shooter, "[keys]\npause = Space", "Space") == KeyAction::pause);

    const char* inOneGame = "[keys.Shooter]\nhard4 = Z\n[keys]\nhard4 = X";
    CHECK(actionIn(shooter, inOneGame, "Z") == KeyAction::hard4);
    CHECK_FALSE(actionIn(shooter, inOneGame, "Space"));
    CHECK_FALSE(actionIn({.name = "other"}, inOneGame, "Z"));

    CHECK(actionIn(shooter, "[keys]\nlauncher = Q", "Escape") == KeyAction::launcher);
}

TEST_CASE_FIXTURE(Desk,
                  "a button is down while any of its keys is, and the host's repeat is lost") {
    CHECK(down(SDL_SCANCODE_UP) == Intents{Press{Button::up}});
    CHECK(down(SDL_SCANCODE_UP, 0, 1).empty());
    CHECK(down(SDL_SCANCODE_PAGEUP).empty());
    CHECK(up(SDL_SCANCODE_UP).empty());
    CHECK(map.pressedButtons().count() == 1);
    CHECK(up(SDL_SCANCODE_PAGEUP) == Intents{Release{Button::up}});
}

TEST_CASE_FIXTURE(Desk, "an arrow is a button only for a program that takes system keys") {
    CHECK(down(SDL_SCANCODE_LEFT) == Intents{Stroke{Stroke::cursorLeft}});
    map.setWantsSystemKeys(true);
    CHECK(up(SDL_SCANCODE_LEFT).empty());
    CHECK(down(SDL_SCANCODE_RIGHT) == Intents{Press{Button::hard3}});
    map.setWantsSystemKeys(false);
    CHECK(up(SDL_SCANCODE_RIGHT) == Intents{Release{Button::hard3}});
}

TEST_CASE_FIXTURE(Desk, "text is Graffiti, unless its key is bound or repeating") {
    map.setBindings(Bindings({}, shooter));
    CHECK(down(SDL_SCANCODE_E).empty());
    CHECK(text("é€中") == Intents{Stroke{0xE9}, Stroke{0x80}});
    down(SDL_SCANCODE_E, 0, 1);
    CHECK(text("é").empty());
    CHECK(down(SDL_SCANCODE_SPACE) == Intents{Press{Button::hard4}});
    CHECK(text(" ").empty());
    CHECK(down(SDL_SCANCODE_RETURN, 0, 0, SDLK_RETURN) == Intents{Stroke{Stroke::newline}});
    CHECK(down(SDL_SCANCODE_BACKSPACE, 0, 0, SDLK_BACKSPACE) == Intents{Stroke{Stroke::backspace}});
}

TEST_CASE_FIXTURE(Desk, "while the game waits for text, a letter that steers is typed instead") {
    map.setBindings(Bindings(parseSettings("[keys]\ndown = S, Down").settings.keys));
    map.setTyping(true);
    CHECK(down(SDL_SCANCODE_S, 0, 0, SDLK_s).empty());
    CHECK(text("s") == Intents{Stroke{'s'}});
    CHECK(down(SDL_SCANCODE_S, KMOD_LCTRL, 0, SDLK_s) == Intents{Command{KeyAction::screenshot}});
    CHECK(down(SDL_SCANCODE_DOWN, 0, 0, SDLK_DOWN) == Intents{Press{Button::down}});
}

TEST_CASE_FIXTURE(Desk, "Space fires for an original only while it takes the buttons") {
    map.setBindings(Bindings({}, {.spaceFires = true}));
    CHECK(down(SDL_SCANCODE_SPACE).empty());
    map.setWantsSystemKeys(true);
    CHECK(down(SDL_SCANCODE_SPACE, KMOD_LSHIFT).empty());
    CHECK(down(SDL_SCANCODE_SPACE) == Intents{Press{Button::hard4}});
}

TEST_CASE_FIXTURE(Desk, "modifiers make shortcuts, unless the game fires with them") {
    CHECK(down(SDL_SCANCODE_UP, KMOD_LCTRL) == Intents{Command{KeyAction::louder}});
    CHECK(down(SDL_SCANCODE_UP, KMOD_LCTRL, 1) ==
          Intents{Command{KeyAction::louder, Command::Phase::repeated}});
    CHECK(up(SDL_SCANCODE_UP) == Intents{Command{KeyAction::louder, Command::Phase::released}});
    CHECK(down(SDL_SCANCODE_F4, KMOD_LALT).empty());
    CHECK(down(SDL_SCANCODE_F4, KMOD_LSHIFT | KMOD_NUM) == Intents{Press{Button::hard4}});
    map.setBindings(Bindings({}, shooter));
    CHECK(down(SDL_SCANCODE_UP, KMOD_LCTRL) == Intents{Press{Button::up}});
}

TEST_CASE_FIXTURE(Desk, "the mouse is the pen on the LCD, and a finger on a button") {
    const Point lcd = layout.lcd().origin();
    CHECK(mouse(SDL_MOUSEMOTION, lcd).empty());
    CHECK(mouse(SDL_MOUSEBUTTONDOWN, lcd + Point{32, 479}) == Intents{Pen{{10, 159}}});
    CHECK(mouse(SDL_MOUSEMOTION, lcd + Point{-50, 540}) == Intents{Pen{{0, 180}}});
    CHECK(mouse(SDL_MOUSEBUTTONUP, lcd) == Intents{Lift{}});
    for (const ButtonInfo& each : buttons) {
        CHECK(mouse(SDL_MOUSEBUTTONDOWN, layout.button(each.button).origin()) ==
              Intents{Press{each.button}});
        CHECK(mouse(SDL_MOUSEBUTTONUP, lcd) == Intents{Release{each.button}});
    }
}

TEST_CASE_FIXTURE(Desk, "losing the focus lets go of everything") {
    down(SDL_SCANCODE_F1);
    down(SDL_SCANCODE_TAB);
    mouse(SDL_MOUSEBUTTONDOWN, layout.lcd().origin());
    map.releaseAll();
    CHECK(map.take() == Intents{Lift{}, Release{Button::hard1},
                                Command{KeyAction::fast, Command::Phase::released}});
    CHECK(up(SDL_SCANCODE_F1).empty());
}

TEST_CASE_FIXTURE(Desk, "a gamepad works from when it is plugged in until it is pulled out") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Gamepads pads(35);
    const auto pump = [&] {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            for (const PadChange& change : pads.handle(event)) {
                map.handle(change);
            }
        }
        return map.take();
    };
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    REQUIRE(index >= 0);
    pump();
    REQUIRE(pads.any());
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    const auto tilt = [&](int percent) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY,
                                   static_cast<Sint16>(percent * 327));
        return pump();
    };
    CHECK(tilt(30).empty());
    CHECK(tilt(40) == Intents{Press{Button::down}});
    CHECK(tilt(33).empty());
    CHECK(tilt(-90) == Intents{Press{Button::up}, Release{Button::down}});
    CHECK(tilt(10) == Intents{Release{Button::up}});

    map.setWantsSystemKeys(true);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    CHECK(pump() == Intents{Press{Button::hard4}});
    SDL_JoystickDetachVirtual(index);
    CHECK(pump() == Intents{Release{Button::hard4}});
}
