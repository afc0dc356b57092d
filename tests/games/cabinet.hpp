#pragma once

// A whole game on a test device, with a bot at its buttons. What the bot does to them is kept as
// an input file, which is how each game's demo.input is made.

#include "common/buttons.hpp"
#include "support/test_device.hpp"

#include <fmt/format.h>

#include <fstream>
#include <set>

namespace arcade::test {

using namespace std::chrono_literals;
using palmkvm::test::ObservedFrame;

/// What the games ask for with `KEY_REPEAT`.
constexpr palmkvm::KeyRepeat keyRepeat{palmkvm::Millis(Buttons::repeatPeriod),
                                       palmkvm::Millis(Buttons::repeatPeriod)};

constexpr palmkvm::Button buttonFor(Key key) {
    using enum palmkvm::Button;
    constexpr std::array inOrderOfKeys{up, down, hard2, hard3, hard4, hard1};
    return inOrderOfKeys[static_cast<int>(key)];
}

template <class Game>
class Cabinet {
public:
    explicit Cabinet(const palmkvm::Start& start)
        : device_([this] { run(); }, start, keyRepeat), hasSavedGame_(!start.databases.empty()) {}

    palmkvm::test::TestDevice& device() { return device_; }
    palmkvm::Micros now() { return device_.machine().now(); }

    /// Each acts as soon as it can, or at `at`, and only where the key is not so already.
    void press(Key key, palmkvm::Millis at = {}) {
        if (down_.insert(key).second) {
            send(palmkvm::input::Press{buttonFor(key)}, "press", at);
        }
    }
    void release(Key key, palmkvm::Millis at = {}) {
        if (down_.erase(key) != 0) {
            send(palmkvm::input::Release{buttonFor(key)}, "release", at);
        }
    }
    void releaseAll(palmkvm::Millis at = {}) {
        while (!down_.empty()) {
            release(*down_.begin(), at);
        }
    }
    /// Holds one key, or none, and lets go of the others.
    void holdOnly(std::optional<Key> key) {
        for (const Key held : std::set(down_)) {
            if (held != key) {
                release(held);
            }
        }
        if (key) {
            press(*key);
        }
    }

    /// Writes all that has been pressed over the demo.input of a folder of games/.
    void saveAsDemo(std::string_view folder) const {
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.open(fmt::format("{}/games/{}/demo.input", PALMKVM_SOURCE_DIR, folder));
        file << fmt::format("# Played by the tests' bot. docs/{}.md says how to make it again.\n",
                            folder)
             << inputFile_;
        file.close();
    }

protected:
    /// There is none until the device has run.
    const Game& game() const { return *game_; }
    /// If so, the menu's second item is "Continue".
    bool hasSavedGame() const { return hasSavedGame_; }

    /// Runs frames until one after which `done` holds. Throws after longer than any panel stays.
    template <class Done>
    const ObservedFrame& stepUntil(Done done) {
        for (const palmkvm::Micros limit = now() + 10s; now() < limit;) {
            const ObservedFrame& frame = device_.step();
            if (done()) {
                return frame;
            }
        }
        throw std::runtime_error("play has stopped");
    }

private:
    /// The game makes Arrays, so it lives on the device, as it does under kvm_main.
    void run() {
        Game game;
        game_ = &game;
        game.run();
    }

    /// The device takes input in the order given, and a file by its times, so the two must agree.
    template <class Action>
    void send(Action action, std::string_view verb, palmkvm::Millis at) {
        latest_ = std::max({at, latest_, device_.machine().controls().earliestInput()});
        device_.input(action, latest_);
        inputFile_ += fmt::format("{} {} {}\n", latest_.count(), verb, info(action.button).name);
    }

    const Game* game_ = nullptr;
    palmkvm::test::TestDevice device_;
    bool hasSavedGame_;
    std::set<Key> down_;
    palmkvm::Millis latest_{};
    std::string inputFile_;
};

} // namespace arcade::test
