#pragma once

// A flame: how it enters, and how it finds its way.

#include "common/dice.hpp"
#include "rules/field.hpp"

namespace iceblox {

constexpr int ticksToRekindle = 20;

class Flame {
public:
    Flame() = default;

    /// One that burns already.
    Flame(Cell cell, Heading heading) : at_(Position::of(cell)), heading_(heading), wait_(0) {}

    /// One that will enter after `ticks`.
    explicit Flame(int ticks) : wait_(ticks) {}

    void tick(const Field& field, Cell penguin, int speed, Dice& dice);

    bool burning() const { return wait_ == 0; }
    Position at() const { return at_; }
    Heading heading() const { return heading_; }

private:
    bool enter(const Field& field, Cell penguin, Dice& dice);
    bool steer(const Field& field, Cell penguin, Dice& dice);

    Position at_;
    Heading heading_ = Heading::left;
    int wait_ = ticksToRekindle; ///< It stays at 1 until there is a way in.
};

} // namespace iceblox
