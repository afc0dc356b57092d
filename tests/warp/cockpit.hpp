#pragma once

#include "support/test_device.hpp"
#include "warp.hpp"

#include <set>

namespace warp::test {

/// Warp running on a device, with the pilot at its real buttons.
class Cockpit {
public:
    explicit Cockpit(const palmkvm::Start& start = {});

    /// From the title screen to the first frame of play. `menuItem` counts from the top.
    void startGame(int menuItem = 0);
    /// Presses a button for as long as a person would, and gives the game time to answer.
    void push(palmkvm::Button button);
    void hold(palmkvm::Button button, bool down);

    /// Runs up to the next frame of play, which it returns.
    const palmkvm::test::ObservedFrame& step();
    /// The same, once the pilot has chosen the buttons.
    const palmkvm::test::ObservedFrame& fly();

    const World& world() const { return game_->world(); }
    palmkvm::test::TestDevice& device() { return device_; }
    /// All that has been pressed, as an input file.
    const std::string& inputFile() const { return inputFile_; }

private:
    const Warp* game_ = nullptr;
    palmkvm::test::TestDevice device_;
    std::set<palmkvm::Button> down_;
    std::string inputFile_;
};

} // namespace warp::test
