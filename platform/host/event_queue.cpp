#include "host/event_queue.hpp"

namespace palmkvm {

void EventQueue::wait(std::optional<HostTime> due, bool padsPluggedIn) {
    // Pads must be polled, which SDL's own wait would do a thousand times a second.
    constexpr Millis padPeriod = 10ms;
    const HostTime until = due.value_or(HostClock::now() + 1h);
    for (HostTime now; pending().empty() && (now = HostClock::now()) < until;) {
        const Millis left = std::chrono::ceil<Millis>(until - now);
        if (padsPluggedIn) {
            SDL_Delay(static_cast<Uint32>(std::min(left, padPeriod).count()));
        } else {
            SDL_WaitEventTimeout(nullptr, static_cast<int>(left.count()));
        }
    }
}

std::deque<SDL_Event>& EventQueue::pending() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        events_.push_back(event);
    }
    return events_;
}

std::optional<SDL_Event> EventQueue::take() {
    if (events_.empty()) {
        return std::nullopt;
    }
    const SDL_Event event = events_.front();
    events_.pop_front();
    return event;
}

} // namespace palmkvm
