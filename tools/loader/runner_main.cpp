// palmkvm-runner: the process in which the window runs a game.

#include "loader/loader.hpp"
#include "replay/run/process_runner.hpp"

int main() {
    palmkvm::serveParent([](const auto& path) { return palmkvm::readProgram(path); });
}
