#pragma once

#include "replay/session/saved_states.hpp"
#include "replay/storage/library.hpp"

namespace palmkvm::test {

/// A module of tests/programs.
inline std::filesystem::path programPath(const std::string& name) {
    return std::filesystem::path(PALMKVM_BINARY_DIR) / "tests/programs" / (name + ".so");
}

inline ProgramPtr testProgram(const std::string& name) {
    return Module::read(programPath(name));
}

inline ProgramPtr shippedGame(std::string_view name) {
    return Module::read(Library().find(name).value());
}

inline Recording inputOf(std::string_view text) {
    return parseRecording(text,
                          [](const std::string& name) { return Bytes(name.begin(), name.end()); });
}

/// Plays as the window does, a tick or two at a time, and pauses. Gives why it stopped, if early.
inline std::optional<std::string> playFor(Session& session, Micros time) {
    std::optional<std::string> stop;
    for (const Micros end = session.state().now + time;
         session.state().now < end && !stop && !session.timeline().atEnd();) {
        stop = session.play(session.state().now + 15ms).stop;
    }
    session.finishFrame();
    return stop;
}

inline void type(Session& session, char key) {
    session.input(input::Stroke{static_cast<std::uint8_t>(key)});
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace palmkvm::test
