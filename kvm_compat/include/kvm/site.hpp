#pragma once

namespace kvm {

/// The file and line of a call, for the debugger, traces and error messages. It is the defaulted
/// last parameter of API calls. A game's own drawing helper can take one and pass it on, so that
/// the debugger names the helper's caller.
struct Site {
    const char* file;
    int line;

    static constexpr Site here(const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
        return {file, line};
    }
};

} // namespace kvm
