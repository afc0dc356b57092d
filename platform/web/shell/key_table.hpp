#pragma once

// The keys that a browser reports.

#include <string>
#include <vector>

namespace palmkvm::web {

struct BrowserKey {
    int code = 0;          ///< As a Key has it.
    std::string name;      ///< SDL's, which games and the default bindings use.
    std::string eventCode; ///< KeyboardEvent.code.
};

const std::vector<BrowserKey>& browserKeys();

} // namespace palmkvm::web
