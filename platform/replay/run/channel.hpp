#pragma once

#include "device/device_time.hpp"
#include "files/descriptor.hpp"

#include <optional>
#include <string>
#include <utility>

namespace palmkvm {

/// One end of a line between two processes. It carries whole messages, and other Channels' ends.
class Channel {
public:
    struct Message {
        std::string bytes;
        Descriptor enclosed;
    };

    explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}
    static std::pair<Channel, Descriptor> open();

    /// Does nothing if the other end has gone, which the next `receive` shows.
    void send(std::string_view bytes, const Descriptor& enclosed = {}) const;
    /// Whether `receive` has something to say, waiting for it up to `timeout`.
    bool ready(Millis timeout) const;
    /// Empty once the other end has gone.
    std::optional<Message> receive() const;

private:
    Descriptor socket_;
};

} // namespace palmkvm
