#pragma once

#include "device/controls.hpp"

#include <filesystem>
#include <memory>
#include <string>

namespace palmkvm {

/// One of a game's own key bindings.
struct GameKey {
    std::string key; ///< An SDL scancode's name, or "pad:" and a controller button's.
    Button button{};
    std::string label;
};

/// What kvm_add_game has written into a module about it.
struct Manifest {
    std::string name;
    std::string title;
    std::vector<short> icon; ///< A Bitmap's words, header first, checked; empty for none.
    KeyRepeat repeat;
    std::vector<GameKey> keys;
};

/// A game's file, read into memory and checked, but not run. Later changes to the file do not
/// reach it.
class Module {
public:
    static constexpr std::size_t sizeLimit = std::size_t{256} << 20;

    /// Throws std::runtime_error for a file that is missing, cut short, no game, or built for
    /// another version of the API.
    explicit Module(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    const Manifest& manifest() const { return manifest_; }
    const Bytes& bytes() const { return *bytes_; }
    /// The symbols that it needs from outside, as the linker spells them. Weak ones are left out.
    std::vector<std::string> imports() const;

private:
    std::filesystem::path path_;
    std::shared_ptr<const Bytes> bytes_;
    Manifest manifest_;
};

/// The files of the games that ship, by name.
std::vector<std::filesystem::path> shippedGames();

/// A shipped game by its name in any case, or else a module by its path.
Module findGame(const std::string& nameOrPath);

} // namespace palmkvm
