#pragma once

#include "host/side_panel.hpp"

#include <memory>

namespace palmkvm {

/// The debugger, for the window to show beside the device. It costs nothing until it is opened.
std::unique_ptr<SidePanel> makeDebuggerPanel();

} // namespace palmkvm
