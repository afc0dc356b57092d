#pragma once

// What a game remembers between runs, as plain data. record_store.hpp keeps it in a Database.

#include <array>
#include <optional>
#include <string>

namespace arcade {

constexpr int nameLimit = 8;

/// Tells one game from another, by when it began. A game that is rewound, or left and taken up
/// again, keeps its id.
enum class GameId : int { unknown = 0 };

struct HighScore {
    std::string name;
    int score = 0;
    int level = 0; ///< 0 for the made-up scores of a new table.
    GameId game = GameId::unknown;

    /// Whether the two read the same in the table.
    bool operator==(const HighScore& other) const {
        return name == other.name && score == other.score && level == other.level;
    }
};

struct Records {
    static constexpr int places = 8;

    std::array<HighScore, places> scores; ///< Best first.
    std::string lastName;
    int furthestLevel = 1;
    bool soundOn = true;

    /// A new table, with made-up scores that step down from `best`.
    static Records fresh(int best);

    /// The place, from 0, that an entry would take. An equal score that is there stays ahead.
    /// A game has one place at most, so there is none for less than it has scored before.
    std::optional<int> placeFor(const HighScore& entry) const;
    /// Replaces the same game's earlier entry. Does nothing for an entry that has no place.
    void add(const HighScore& entry);

    /// Where the table has this entry's game, or failing that, its like from an unknown game.
    std::optional<int> find(const HighScore& entry) const;

    bool operator==(const Records&) const = default;
};

} // namespace arcade
