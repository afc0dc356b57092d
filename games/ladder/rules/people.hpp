#pragma once

// The people in the way. Each keeps to one floor.

#include "common/dice.hpp"
#include "rules/hero.hpp"

#include <cstdint>
#include <optional>

namespace ladder {

using arcade::Dice;

enum class Mood : std::uint8_t {
    walking,
    resting,
    chatting,
    startled,
    charging,
    searching,
    reading
};

class Person {
public:
    static constexpr int chatFrames = 24;
    static constexpr int readingFrames = 60;
    static constexpr int bellFrames = 20;
    /// How far in front of a guard's middle his torch reaches.
    static constexpr int torchReach = 22;

    Person() = default;
    /// `pace` is in per cent.
    Person(Role role, int x, int pace, Dice dice);

    /// `quarry` is where the hero stands, if he is in the open on this floor.
    void step(std::optional<int> quarry);
    /// Whether a hero on this floor, and not on its stairs, has run into this person.
    bool meets(int heroX, Stance stance) const;
    void startChat(int heroX);
    /// False where the person has no time for it, and it flies on.
    bool takeMemo();

    Role role() const { return role_; }
    Mood mood() const { return mood_; }
    int x() const { return position_ / finesse; }
    int facing() const { return facing_; }
    /// Frames until the mood passes.
    int timer() const { return timer_; }
    bool isRinging() const {
        return role_ == Role::courier && mood_ == Mood::resting && timer_ <= bellFrames;
    }

private:
    /// Positions and speeds are in sixteenths of a pixel.
    static constexpr int finesse = 16;

    void stepManager(std::optional<int> quarry);
    void goAboutBusiness();
    int restFrames();
    void setOff();
    void become(Mood mood, int frames);
    /// True on arrival.
    bool walkTo(int x, int speed);

    Role role_ = Role::colleague;
    Mood mood_ = Mood::walking;
    int position_ = 0;
    int facing_ = 1;
    int goal_ = 0;
    int timer_ = 0;
    int talkedOut_ = 0; ///< Frames until a colleague has more to say.
    int pace_ = 100;
    Dice dice_;
};

} // namespace ladder
