#pragma once

// Runs what the fuzzer makes as Java: a whole class file, or one method's code.

#include "device/bytes.hpp"

#include <span>

namespace palmkvm::test {

/// Loads, verifies and runs it for a moment.
void runClassFile(std::span<const std::uint8_t> file);
/// Four bytes for an exception handler, and then code, in a class that has many constants.
Bytes classAround(std::span<const std::uint8_t> method);
Bytes sampleMethod();

} // namespace palmkvm::test
