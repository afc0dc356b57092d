#pragma once

#include "template/new_game.hpp"

#include <string_view>

namespace palmkvm::port {

constexpr const char* resourceFolder = "resources/";

/// The project's .clang-format.
std::string_view formatSettings();

/// Adds to a game's code and resources the rest of a project: CMakeLists.txt and its like.
void addProjectFiles(const std::string& name, const std::string& title, NewFiles& files);

} // namespace palmkvm::port
