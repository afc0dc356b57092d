#pragma once

// What a game remembers between runs, as the one record of a Database.

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace arcade {

constexpr int nameLimit = 8;

struct HighScore {
    std::string name;
    int score = 0;
    int level = 0; ///< 0 for the made-up scores of a new table.

    bool operator==(const HighScore&) const = default;
};

struct Records {
    static constexpr int places = 8;

    std::array<HighScore, places> scores; ///< Best first.
    std::string lastName;
    int furthestLevel = 1;
    bool soundOn = true;

    /// A new table, with made-up scores that step down from `best`.
    static Records fresh(int best);

    /// The place, from 0, that a score would take. An equal score that is there stays ahead.
    std::optional<int> placeFor(int score) const;
    /// Does nothing for a score that has no place.
    void add(const HighScore& entry);

    bool operator==(const Records&) const = default;
};

/// Nothing where there is no such database, or its record is not one of ours.
std::optional<Records> loadRecords(std::string_view creator);
/// False where the database cannot be written.
bool saveRecords(const Records& records, std::string_view gameName, std::string_view creator);

} // namespace arcade
