#pragma once

#include "handheld/pacer.hpp"

#include <SDL.h>

#include <deque>
#include <optional>

namespace palmkvm {

/// SDL's events, which can be looked through during a long wait and still be handled in order
/// later.
class EventQueue {
public:
    /// Sleeps until there is an event, or `due` if there is one.
    void wait(std::optional<HostTime> due, bool padsPluggedIn);
    /// Fetches what has arrived, and gives all that is not yet handled.
    std::deque<SDL_Event>& pending();
    std::optional<SDL_Event> take();

private:
    std::deque<SDL_Event> events_;
};

} // namespace palmkvm
