#include "common/records.hpp"

#include <algorithm>

namespace arcade {

Records Records::fresh(int best) {
    constexpr std::array<const char*, places> names{"ACE",  "BLAZE", "COMET", "DASH",
                                                    "ECHO", "FLINT", "GIZMO", "HOPPER"};
    Records records;
    for (int place = 0; place < places; ++place) {
        records.scores[place] = {names[place], best * (places - place) / places / 10 * 10};
    }
    return records;
}

std::optional<int> Records::find(const HighScore& entry) const {
    std::optional<int> alike;
    for (int place = 0; place < places; ++place) {
        const HighScore& other = scores[place];
        if (other.game != GameId::unknown && other.game == entry.game) {
            return place;
        }
        if (other.game == GameId::unknown && other == entry) {
            alike = place;
        }
    }
    return alike;
}

std::optional<int> Records::placeFor(const HighScore& entry) const {
    const std::optional<int> earlier = find(entry);
    if (earlier && scores[*earlier].score >= entry.score) {
        return scores[*earlier].score == entry.score ? earlier : std::nullopt;
    }
    for (int place = 0; place < places; ++place) {
        if (entry.score > scores[place].score) {
            return place;
        }
    }
    return std::nullopt;
}

void Records::add(const HighScore& entry) {
    if (const std::optional<int> place = placeFor(entry)) {
        const int dropped = find(entry).value_or(places - 1);
        std::move_backward(scores.begin() + *place, scores.begin() + dropped,
                           scores.begin() + dropped + 1);
        scores[*place] = entry;
    }
}

} // namespace arcade
