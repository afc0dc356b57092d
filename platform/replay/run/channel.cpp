#include "replay/run/channel.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <system_error>

namespace palmkvm {
namespace {

/// A message is its length, then its bytes. A descriptor rides on the length.
struct Envelope {
    std::uint64_t length = 0;
    std::array<iovec, 2> parts{{{&length, sizeof length}, {}}};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
    msghdr header{.msg_iov = parts.data(),
                  .msg_iovlen = parts.size(),
                  .msg_control = control.data(),
                  .msg_controllen = control.size()};
};

} // namespace

std::pair<Channel, Descriptor> Channel::open() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot open a line to the game");
    }
    return {Channel(Descriptor(ends[0])), Descriptor(ends[1])};
}

void Channel::send(std::string_view bytes, const Descriptor& enclosed) const {
    Envelope envelope{.length = bytes.size()};
    envelope.parts[1] = {const_cast<char*>(bytes.data()), bytes.size()};
    if (enclosed) {
        cmsghdr* const rights = CMSG_FIRSTHDR(&envelope.header);
        rights->cmsg_len = CMSG_LEN(sizeof(int));
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        const int number = enclosed.number();
        std::memcpy(CMSG_DATA(rights), &number, sizeof number);
    } else {
        envelope.header.msg_controllen = 0;
    }
    ssize_t sent = TEMP_FAILURE_RETRY(sendmsg(socket_.number(), &envelope.header, MSG_NOSIGNAL));
    sent -= sizeof envelope.length;
    while (sent >= 0 && static_cast<std::size_t>(sent) < bytes.size()) { // a signal cut it short
        bytes.remove_prefix(sent);
        sent =
            TEMP_FAILURE_RETRY(::send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL));
    }
}

bool Channel::ready(Millis timeout) const {
    pollfd wanted{.fd = socket_.number(), .events = POLLIN};
    return poll(&wanted, 1, static_cast<int>(timeout.count())) > 0;
}

std::optional<Channel::Message> Channel::receive() const {
    Envelope envelope;
    if (TEMP_FAILURE_RETRY(recvmsg(socket_.number(), &envelope.header,
                                   MSG_WAITALL | MSG_CMSG_CLOEXEC)) != sizeof envelope.length) {
        return std::nullopt;
    }
    Message message{std::string(envelope.length, '\0')};
    if (cmsghdr* const rights = CMSG_FIRSTHDR(&envelope.header)) {
        int number = -1;
        std::memcpy(&number, CMSG_DATA(rights), sizeof number);
        message.enclosed = Descriptor(number);
    }
    for (std::size_t have = 0; have < envelope.length;) {
        const ssize_t got = TEMP_FAILURE_RETRY(
            recv(socket_.number(), &message.bytes[have], envelope.length - have, MSG_WAITALL));
        if (got <= 0) {
            return std::nullopt;
        }
        have += got;
    }
    return message;
}

} // namespace palmkvm
