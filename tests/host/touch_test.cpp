#include "handheld/input_map.hpp"
#include "handheld/key_names.hpp"
#include "handheld/thumb_face.hpp"
#include "support/seeded.hpp"
#include "web/shell/key_table.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

#include <set>

using namespace palmkvm;

namespace {

struct Phone {
    using Pointer = InputMap::PointerId;
    using Intents = std::vector<Intent>;

    Rect areaOf(KeyAction action) const {
        return std::find_if(face.controls.begin(), face.controls.end(),
                            [&](const auto& control) { return control.action == action; })
            ->area;
    }
    Point middleOf(KeyAction action) const {
        const Rect area = areaOf(action);
        return area.origin() + Point{area.width() / 2, area.height() / 2};
    }
    Intents down(int finger, Point at) {
        map.pointerDown(Pointer{finger}, at, face);
        return map.take();
    }
    Intents move(int finger, Point at) {
        map.pointerMove(Pointer{finger}, at, face);
        return map.take();
    }
    Intents up(int finger) {
        map.pointerUp(Pointer{finger});
        return map.take();
    }

    Face face = thumbFace({1170, 2100}, 3);
    InputMap map;
};

} // namespace

TEST_CASE("on any phone or tablet, either way up, the buttons are large, in sight and apart") {
    test::Seeded random(16);
    for (int round = 0; round < 2000; ++round) {
        const double density = random.between(16, 32) / 8.0;
        Size points{random.between(320, 1024), random.between(520, 1400)};
        if (random.oneIn(2)) {
            std::swap(points.width, points.height);
        }
        const Size output{static_cast<int>(points.width * density),
                          static_cast<int>(points.height * density)};
        INFO(points.width, "x", points.height, " at ", density);
        const Face face = thumbFace(output, density);
        const Rect whole{0, 0, output.width, output.height};
        REQUIRE((face.lcd & whole) == face.lcd);
        REQUIRE(face.lcd.width() % screenSize == 0);
        REQUIRE(face.lcd.height() == face.lcd.width());
        REQUIRE(face.lcd.width() >= 0.4 * std::min(output.width, output.height));
        for (const Face::Control& control : face.controls) {
            REQUIRE((control.area & whole) == control.area);
            REQUIRE((control.area & face.lcd).empty());
            REQUIRE(std::min(control.area.width(), control.area.height()) >= 43 * density);
            for (const Face::Control& other : face.controls) {
                const bool mayMeet =
                    &other == &control || (steers(other.action) && steers(control.action));
                REQUIRE((mayMeet || (control.area & other.area).empty()));
            }
        }
    }
}

TEST_CASE_FIXTURE(Phone, "a thumb slides round the d-pad, and keeps its way when it strays") {
    using input::Press, input::Release;
    map.setWantsSystemKeys(true);
    CHECK(down(1, middleOf(KeyAction::up)) == Intents{Press{Button::up}});
    CHECK(down(2, middleOf(KeyAction::fire)) == Intents{Press{Button::hard4}});
    CHECK(move(1, areaOf(KeyAction::up).origin()) == Intents{Press{Button::hard2}});
    CHECK(move(1, middleOf(KeyAction::left)) == Intents{Release{Button::up}});
    CHECK(move(1, middleOf(KeyAction::home)).empty());
    CHECK(move(2, middleOf(KeyAction::down)).empty());
    CHECK(up(1) == Intents{Release{Button::hard2}});
    CHECK(up(2) == Intents{Release{Button::hard4}});
}

TEST_CASE_FIXTURE(Phone, "a thumb that rests on a stroke's button writes it once") {
    CHECK(down(1, middleOf(KeyAction::left)) == Intents{input::Stroke{input::Stroke::cursorLeft}});
    CHECK(move(1, middleOf(KeyAction::left) + Point{1, 1}).empty());
    CHECK(up(1).empty());
}

TEST_CASE_FIXTURE(Phone, "only the first finger on the LCD is the pen") {
    CHECK(down(1, face.lcd.origin()) == Intents{input::Pen{{0, 0}}});
    CHECK(down(2, face.lcd.origin() + Point{99, 99}).empty());
    CHECK(up(2).empty());
    CHECK(up(1) == Intents{input::Lift{}});
}

TEST_CASE("the page and the window call keys and pad buttons by the same names") {
    std::set<std::string> eventCodes;
    for (const web::BrowserKey& key : web::browserKeys()) {
        CHECK(keyNameOf(key.code) == key.name);
        CHECK(eventCodes.insert(key.eventCode).second);
    }
    for (int button = 0; button <= SDL_CONTROLLER_BUTTON_TOUCHPAD; ++button) {
        CHECK(padButtonNames.at(button) ==
              SDL_GameControllerGetStringForButton(SDL_GameControllerButton(button)));
    }
}
