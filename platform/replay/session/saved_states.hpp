#pragma once

// A saved state is a recording, and going to one is a replay. Each of these tells how it went in a
// notice, and leaves the run as it was if it fails.

#include "replay/session/session.hpp"

namespace palmkvm {

/// Gives the file, if it has been written.
std::optional<std::filesystem::path> quickSave(Session& session, int slot = 0);
void quickLoad(Session& session, int slot = 0);

/// Reads the program's files anew, and replays to the same frame. False if the old build runs on.
bool reload(Session& session);

} // namespace palmkvm
