#pragma once

#include "rules/round.hpp"

namespace webtrouble {

/// Lives, snares, level, time and score, below the field.
class StatusBar {
public:
    static constexpr int counterCount = 5;

    void paint(const Round& round);
    /// Copies only the digits that have changed.
    void update(const Round& round);

private:
    std::array<std::optional<int>, counterCount> shown_;
    bool hourglassLit_ = false;
};

} // namespace webtrouble
