#pragma once

// The Java virtual machine, as the rest of palmkvm sees it. docs/vm.md says how it works.

#include "device/introspector.hpp"
#include "vm/archive.hpp"

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace palmkvm::vm {

/// Starts a program, on the device's main thread, and returns when its `main` does. `mainClass`
/// may have dots or slashes. What `main` does not catch is thrown on, as a std::exception whose
/// text has the Java stack. The program lives on, for its other threads, until `unloadProgram` or
/// the next call of this.
void runMain(const Archive& archive, std::string_view mainClass,
             std::span<const std::string> arguments = {});

/// Frees the last program. Its Machine must have gone first.
void unloadProgram();

struct MethodCoverage {
    std::string className; ///< With dots.
    std::string name, descriptor;
    bool reached = false;
};

/// Every method with code in the running program's archive, and whether it has been called.
std::vector<MethodCoverage> methodCoverage();

/// The Java line that the device's running thread is at. No place if it is not inside Java code.
SourceLine callerLine();

/// For the debugger. It looks into whichever program is loaded, and finds nothing if none is.
std::unique_ptr<Introspector> introspector();

/// The class files that .java sources are compiled against, made from the binding table.
Archive::Files libraryClassFiles();

} // namespace palmkvm::vm
