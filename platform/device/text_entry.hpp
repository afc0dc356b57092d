#pragma once

namespace palmkvm {

/// Whether the program has said that it is waiting for text. It is only advice to the host, and
/// nothing on the device depends on it.
extern bool expectsText;

} // namespace palmkvm
