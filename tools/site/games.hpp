#pragma once

// The games that a site is made of. Each of these throws std::runtime_error.

#include "originals/contents.hpp"
#include "replay/run/program.hpp"

namespace palmkvm::site {

using originals::Files;

struct Games {
    std::vector<Manifest> manifests;
    /// By their paths in the site: what the launcher lists, and the modules that run them.
    Files files;
};

/// What tools/web has built, beside the shipped games.
std::filesystem::path kitFolder();
/// The files in a folder, under their names with `prefix` in front.
Files readFolder(const std::filesystem::path& folder, const std::string& prefix = {});

/// Those that ship, and the module for whatever Java the player brings.
Games allGames();
/// A shipped game, a Java program, or the games of a project's folder, which is built for it.
Games gamesNamed(const std::string& nameOrPath, const std::string& mainClass);

} // namespace palmkvm::site
