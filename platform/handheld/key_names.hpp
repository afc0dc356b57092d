#pragma once

// What the keyboard's keys are called. Each host defines these: the window asks SDL.

#include <optional>
#include <string>

namespace palmkvm {

/// From SDL's name for a key, in any case, to its `Key::code`.
std::optional<int> keyCodeNamed(const std::string& name);
std::string keyNameOf(int code);
/// What is printed on that key in the user's layout. Failing that, its name.
std::string keyCapOf(int code);

} // namespace palmkvm
