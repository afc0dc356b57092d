#pragma once

#include <fmt/format.h>

#include <stdexcept>

namespace palmkvm::bitmap {

/// Input that cannot be converted. The message is for the user.
struct BadArt : std::runtime_error {
    template <class... Args>
    explicit BadArt(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Does the work, and puts `place` in front of its complaint.
template <class Work>
auto within(std::string_view place, Work work) {
    try {
        return work();
    } catch (const std::runtime_error& error) {
        throw BadArt("{}: {}", place, error.what());
    }
}

} // namespace palmkvm::bitmap
