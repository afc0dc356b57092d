#pragma once

#include "handheld/input_map.hpp"
#include "web/shell/script.hpp"

#include <map>

namespace palmkvm::web {

/// Gives an InputMap the script's events for keys, text, pointers and gamepads.
class BrowserInput {
public:
    explicit BrowserInput(InputMap& input) : input_(input) {}

    enum class Outcome {
        notInput,
        /// A key that means nothing here, which the browser should act on.
        leftToBrowser,
        taken
    };
    Outcome handle(const val& event, const Face& face);

private:
    Outcome keyDown(const val& event);
    void readPad(const val& event);

    InputMap& input_;
    std::map<int, Pad> pads_;
};

} // namespace palmkvm::web
