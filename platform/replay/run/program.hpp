#pragma once

#include "device/input_event.hpp"
#include "device/introspector.hpp"
#include "device/start.hpp"

#include <filesystem>
#include <functional>
#include <memory>

namespace palmkvm {

/// One of a game's own key bindings.
struct GameKey {
    std::string key; ///< An SDL scancode's name, or "pad:" and a controller button's.
    Button button{};
    std::string label;
};

/// What can be known of a program without running it.
struct Manifest {
    /// One word. It goes into recordings and the names of files.
    std::string name;
    std::string title;
    std::vector<short> icon; ///< A Bitmap's words, header first, checked; empty for none.
    KeyRepeat repeat;
    std::vector<GameKey> keys;
    /// It cannot say which keys it wants, so Space fires whenever it takes the Palm's buttons.
    bool spaceFires = false;
};

/// From the JSON that kvm_add_game writes for a game. Throws std::exception.
Manifest parseManifest(std::string_view text);

struct MethodReached {
    std::string name; ///< With its class.
    bool reached = false;
};

/// A program that is ready to run. Only `main` must be set.
struct LoadedProgram {
    std::function<void()> main;
    /// The line of its own source at which the running thread is, if that can be told.
    std::function<SourceLine()> callerLine;
    /// For the debugger, which alone pays for it. It lasts as long as the run.
    std::function<Introspector&()> introspector;
    /// Each of its methods, always in the same order.
    std::function<std::vector<MethodReached>()> methods;
};

class Program;
using ProgramPtr = std::shared_ptr<const Program>;

/// What a Run loads and enters: a C++ module, or a set of Java classes. It has been read into
/// memory and checked, so later changes to its files do not reach it.
class Program {
public:
    virtual ~Program() = default;

    /// The file or folder that it was read from.
    const std::filesystem::path& path() const { return path_; }
    const Manifest& manifest() const { return manifest_; }

    /// All of it as one file, which reads back as the same program.
    virtual Bytes image() const = 0;
    /// What such a file's name usually ends in.
    virtual std::string_view imageEnding() const = 0;
    /// The files whose change makes it another program.
    virtual std::vector<std::filesystem::path> files() const { return {path_}; }
    /// As its files are now. Throws std::runtime_error if they are no longer a program.
    virtual ProgramPtr readAgain() const = 0;

    /// Called once, on the device's main thread, which then runs its `main`. Throws
    /// std::runtime_error if it cannot be run after all.
    virtual LoadedProgram load(const Start& start) const = 0;

protected:
    Program(std::filesystem::path path, Manifest manifest)
        : path_(std::move(path)), manifest_(std::move(manifest)) {}

private:
    std::filesystem::path path_;
    Manifest manifest_;
};

/// Reads any kind of program, or throws std::runtime_error. The platform knows only modules, so
/// the command supplies this.
using ProgramReader = std::function<ProgramPtr(const std::filesystem::path&)>;

} // namespace palmkvm
