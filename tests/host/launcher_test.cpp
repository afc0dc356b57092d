#include "handheld/launcher.hpp"
#include "host/help.hpp"

#include <doctest/doctest.h>

using namespace palmkvm;
using input::Lift;
using input::Pen;
using input::Press;
using input::Stroke;

namespace {

/// Games named a, b, c and so on.
Launcher launcherOf(int count) {
    std::vector<Manifest> games;
    for (int i = 0; i < count; ++i) {
        const std::string name(1, static_cast<char>('a' + i));
        games.push_back({.name = name, .title = name});
    }
    return Launcher(games);
}

std::optional<std::size_t> after(Launcher launcher, const std::vector<input::Action>& steps) {
    std::optional<std::size_t> started;
    for (const input::Action& step : steps) {
        REQUIRE_FALSE(started);
        started = launcher.handle(step);
    }
    return started;
}

const Stroke enter{Stroke::newline};

} // namespace

TEST_CASE("arrows, buttons and initials choose a game, and never leave the list") {
    const Launcher five = launcherOf(5);
    CHECK(after(five, {enter}) == 0);
    CHECK(after(five, {Stroke{Stroke::cursorLeft}, Press{Button::up}, Stroke{' '}}) == 0);
    CHECK(after(five, {Stroke{Stroke::cursorRight}, Press{Button::down}, enter}) == 4);
    CHECK(after(five, {Press{Button::hard3}, Press{Button::hard3}, Press{Button::down},
                       Press{Button::hard3}, Press{Button::hard4}}) == 4);
    CHECK(after(five, {Stroke{'D'}, enter}) == 3);
    const Launcher two({{.name = "a", .title = "A"}, {.name = "ladder", .title = "Corporate"}});
    CHECK(after(two, {Stroke{'c'}, enter}) == 1);
    CHECK(after(two, {Stroke{'l'}, enter}) == 1);
    CHECK_FALSE(after(launcherOf(0), {Press{Button::down}, enter}));
}

TEST_CASE("a tap starts a game, and sliding off it does not") {
    const Launcher five = launcherOf(5);
    CHECK(after(five, {Pen{five.cell(4).origin()}, Lift{}}) == 4);
    CHECK_FALSE(after(five, {Pen{five.cell(4).origin()}, Pen{five.cell(1).origin()}, Lift{}}));
    CHECK_FALSE(after(five, {Pen{{80, 2}}, Lift{}}));
}

TEST_CASE("games beyond the first page can be reached") {
    const Launcher eight = launcherOf(8);
    CHECK(after(eight, {Press{Button::down}, Press{Button::down}, enter}) == 6);
    CHECK(after(eight, {Pen{{150, 155}}, Lift{}, Pen{eight.cell(1).origin()}, Lift{}}) == 7);
}

TEST_CASE("the launcher shows a game's icon") {
    const auto screenWith = [](short row) {
        return Launcher({{.name = "a", .icon = {16, 1, 2, 0, 0, 0, 0, 0, row}}}).screen();
    };
    CHECK(screenWith(0) != screenWith(1));
}

TEST_CASE("the help names the keys in force, and reaches every command in the smallest window") {
    const Settings settings = parseSettings("[keys]\nmute = F2\nfire = X\nup = W, Up, I").settings;
    const Bindings bindings(settings.keys, {.keys = {{"Space", Button::hard4, "Fire"}}});
    Help help;
    help.update({bindings, Key::Device::keyboard, "Game", settings},
                Layout(Layout::sizeFor(1, false), {.skin = false}));
    const auto keysOf = [&](const std::string& label) {
        const auto row = std::find_if(help.rows().begin(), help.rows().end(),
                                      [&](const Help::Row& each) { return each.label == label; });
        return row != help.rows().end() ? row->keys : "none";
    };
    CHECK(keysOf("Fire") == "X, Space, F4");
    CHECK(keysOf("Up") == "W, Up, I");
    CHECK(steeringLabel(Bindings(), Key::Device::keyboard) == "Arrows");
    CHECK(keysOf("Mute") == "F2");

    for (const ActionInfo& each : actions) {
        if (isCommand(each.action) && each.action != KeyAction::help &&
            !actsWhileHeld(each.action)) {
            help.move(1);
            CHECK(help.selected() == each.action);
        }
    }
}
