#pragma once

#include "rules/world.hpp"

#include <kvm/art.hpp>

namespace iceblox {

/// Lives, coins, level and score along the top of the frame. Only what has changed is drawn.
class StatusStrip {
public:
    void drawAll(const World& world);
    void update(const World& world);
    bool isCurrent(const World& world) const { return shown_ == read(world); }

private:
    struct Readings {
        int lives;
        int coins;
        int level;
        int score;

        bool operator==(const Readings&) const = default;
    };

    static Readings read(const World& world) {
        return {world.lives(), coinsPerLevel - world.coinsLeft(), world.level(), world.score()};
    }

    std::optional<Readings> shown_;
};

} // namespace iceblox
