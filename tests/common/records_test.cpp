// What a player has earned is kept, whatever happens to the database or the run.

#include "sitting.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace arcade::test {
namespace {

using palmkvm::Bytes;
using palmkvm::Pdb;

/// A table as version 1 lays it out, with sound off, level 3 reached, and scores of 900 to 200.
Bytes versionOneTable() {
    Bytes table{1, 0, 0, 3, 'E', 'V', 'E', 0, 0, 0, 0, 0};
    for (int place = 0; place < Records::places; ++place) {
        const int score = 900 - 100 * place;
        const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
        table.insert(table.end(), {'P', byte('1' + place), 0, 0, 0, 0, 0, 0, 0, 0, byte(score >> 8),
                                   byte(score), 0, 2});
    }
    return table;
}

palmkvm::Start startWithTable(const Bytes& table, std::uint16_t attributes = 0) {
    const Pdb pdb{.name = "Toy Scores",
                  .attributes = attributes,
                  .type = palmkvm::FourCc{0x53636F72},
                  .creator = palmkvm::FourCc{0x546F7973},
                  .items = {{.data = table, .id = 1}}};
    return {.databases = {serialisePdb(pdb)}};
}

/// Puts other records under the running game, as a HotSync would.
void handOver(Sitting& sitting, const palmkvm::Start& present) {
    palmkvm::Storage& storage = sitting.device.machine().storage();
    const Pdb pdb = palmkvm::parsePdb(present.databases.at(0));
    Pdb blank = pdb;
    blank.items.clear();
    storage.create(blank, {});
    const auto entry = storage.find(pdb.type, pdb.creator);
    while (entry->size() > 0) {
        storage.deleteRecord(*entry, 0, {});
    }
    for (const palmkvm::PdbItem& item : pdb.items) {
        storage.addRecord(*entry, item.data, {});
    }
}

bool comesToSay(Sitting& sitting, std::string_view words) {
    for (int frame = 0; frame < 20 && !sitting.device.ended(); ++frame) {
        for (const palmkvm::test::Call& call : sitting.device.step().drawn) {
            if (call.string.find(words) != std::string::npos) {
                return true;
            }
        }
    }
    return false;
}

std::vector<int> playersScores(const palmkvm::Start& start) {
    std::vector<int> scores;
    for (const HighScore& entry : recordsIn(start, "Toys").scores) {
        if (entry.score >= 1000) {
            scores.push_back(entry.score);
        }
    }
    return scores;
}

TEST_CASE("a score goes in below its equals, and the last one drops out") {
    Records records = Records::fresh(800);
    records.add({"NEW", 700, 1});
    CHECK(records.scores[2].name == "NEW");
    CHECK(records.scores.back().score == 200);
    CHECK_FALSE(records.placeFor({"LOW", 200, 1}));
}

TEST_CASE("a table of version 1 opens whole") {
    const Records records = recordsIn(startWithTable(versionOneTable()), "Toys");
    CHECK_FALSE(records.soundOn);
    CHECK(records.furthestLevel == 3);
    CHECK(records.lastName == "EVE");
    for (int place = 0; place < Records::places; ++place) {
        CHECK(records.scores[place] ==
              HighScore{"P" + std::to_string(place + 1), 900 - 100 * place, 2});
    }
}

TEST_CASE("each change is made to the records that are there by then") {
    const palmkvm::Start present = startWithTable(versionOneTable());
    Records expected = recordsIn(present, "Toys");
    std::function<void(Sitting&)> actions;
    SUBCASE("the sound switch") {
        actions = [&](Sitting& sitting) {
            sitting.push({fire, Button::up});
            handOver(sitting, present);
            sitting.device.tap(fire);
            sitting.device.runFor(1s);
        };
    }
    SUBCASE("a level, which never goes down, and a score") {
        actions = [&](Sitting& sitting) {
            sitting.push({fire, fire, Button::up});
            handOver(sitting, present);
            sitting.push({right, Button::home});
        };
        expected.add({"EVE", 1000, 2});
    }
    SUBCASE("a score whose name is being written") {
        actions = [&](Sitting& sitting) {
            sitting.earnAPlace();
            sitting.device.type("Al");
            handOver(sitting, present);
            sitting.push({fire});
        };
        expected.add({"AL", 1000, 1});
        expected.lastName = "AL";
    }
    CHECK(recordsIn(after(actions), "Toys") == expected);
}

TEST_CASE("the menu and the table follow the database while they show") {
    const palmkvm::Start present = startWithTable(versionOneTable());
    const auto screenAfter = [&](std::initializer_list<Button> buttons, bool handedOver) {
        Sitting sitting(handedOver ? palmkvm::Start{} : present);
        sitting.push(buttons);
        handOver(sitting, present);
        sitting.device.runFor(1s);
        return palmkvm::test::picture(sitting.device.screen(), {0, 70, 160, 160});
    };
    CHECK(screenAfter({fire}, true) == screenAfter({fire}, false));
    CHECK(screenAfter({fire, Button::up, Button::up, fire}, true) ==
          screenAfter({fire, Button::up, Button::up, fire}, false));
}

TEST_CASE("a game that is played again from its middle has one entry, its best") {
    const auto play = [](int thousands, const palmkvm::Start* present) {
        return after([&](Sitting& sitting) {
            sitting.push({fire, fire});
            if (present != nullptr) {
                handOver(sitting, *present);
            }
            for (int i = 0; i < thousands; ++i) {
                sitting.push({Button::up});
            }
            sitting.push({Button::home});
        });
    };
    const palmkvm::Start first = play(2, nullptr);
    CHECK(playersScores(play(1, &first)) == std::vector{2000});
    CHECK(playersScores(play(2, &first)) == std::vector{2000});
    CHECK(playersScores(play(3, &first)) == std::vector{3000});

    const palmkvm::Start noIds =
        startWithTable(palmkvm::parsePdb(first.databases.at(0)).items.at(0).data);
    CHECK(playersScores(play(2, &noIds)) == std::vector{2000});
}

TEST_CASE("two games with the same score have an entry each") {
    CHECK(playersScores(after([](Sitting& sitting) {
              sitting.earnAPlace();
              sitting.device.type("Al");
              sitting.push({fire, fire, fire, fire, Button::up, Button::home});
          })) == std::vector{1000, 1000});
}

TEST_CASE("a table that is not understood in full is copied, and what is understood is kept") {
    Bytes table = versionOneTable();
    Records expected = recordsIn(startWithTable(table), "Toys");
    SUBCASE("another version") {
        table[0] = 2;
    }
    SUBCASE("a byte more") {
        table.push_back(7);
    }
    SUBCASE("a byte less") {
        table.pop_back();
        expected.scores.back() = Records::fresh(800).scores.back();
    }
    SUBCASE("nonsense") {
        table.assign(200, 0xA5);
        expected = Records::fresh(800);
    }
    expected.add({expected.lastName.empty() ? "PLAYER" : "EVE", 1000, 1});
    const palmkvm::Start left = after(
        [](Sitting& sitting) {
            sitting.push({fire, fire, Button::up, Button::home});
        },
        startWithTable(table));
    CHECK(recordsIn(left, "Toys") == expected);
    const Pdb pdb = palmkvm::parsePdb(left.databases.at(0));
    CHECK(std::count_if(pdb.items.begin(), pdb.items.end(),
                        [&](const palmkvm::PdbItem& item) { return item.data == table; }) == 1);
}

TEST_CASE("a failed save is told on the table, on the menu and on leaving") {
    Sitting sitting(startWithTable(versionOneTable(), Pdb::readOnlyBit));
    sitting.earnAPlace();
    sitting.device.tap(fire);
    CHECK(comesToSay(sitting, "could not be saved"));
    sitting.device.runFor(500ms);
    sitting.push({fire});
    sitting.device.tap(fire);
    CHECK(comesToSay(sitting, "could not be saved"));
    sitting.device.tap(Button::home);
    CHECK(comesToSay(sitting, "could not"));
    sitting.device.runFor(1500ms);
    CHECK(sitting.device.ended());
}

TEST_CASE("Home enters the score once, and promptly, at any moment from play to the next title") {
    for (auto wait = 0ms; wait < 8s; wait += 130ms) {
        CAPTURE(wait.count());
        CHECK(playersScores(after([&](Sitting& sitting) {
                  sitting.push({fire, fire, Button::up});
                  const auto start = palmkvm::toMillis(sitting.device.machine().now()) + 20ms;
                  // Game over, a curtain, the name, the table, a curtain and the title.
                  for (const auto& [time, action] :
                       {std::pair<palmkvm::Millis, palmkvm::input::Action>{
                            0ms, palmkvm::input::Press{Button::down}},
                        {50ms, palmkvm::input::Release{Button::down}},
                        {5s, palmkvm::input::Stroke{'A'}},
                        {6s, palmkvm::input::Press{fire}},
                        {6050ms, palmkvm::input::Release{fire}},
                        {7s, palmkvm::input::Press{fire}}}) {
                      if (time <= wait) {
                          sitting.device.input(action, start + time);
                      }
                  }
                  sitting.device.input(palmkvm::input::Press{Button::home}, start + wait);
                  sitting.device.runFor(wait + 300ms);
                  CHECK(sitting.device.ended());
              })) == std::vector{1000});
    }
}

TEST_CASE("a level that is cleared opens the next, even if the player leaves before it") {
    const palmkvm::Start start = after([](Sitting& sitting) {
        sitting.push({fire, fire, left, Button::home});
    });
    CHECK(recordsIn(start, "Toys").furthestLevel == 2);
}

TEST_CASE("a game that goes past the last level is listed at the last") {
    CHECK(bestIn(after([](Sitting& sitting) {
              sitting.push({fire, fire, Button::up, right, right, right, Button::home});
          })).level == 3);
}

} // namespace
} // namespace arcade::test
