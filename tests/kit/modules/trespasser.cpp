// Imports all that a game may not, and from its third frame draws the host's time.

#include <kvm/kvm.hpp>

#include <SDL.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <thread>

using namespace kvm;

/// Exported, so that it is linked; never called.
[[gnu::visibility("default")]] void trespass(const char* name) {
    std::ofstream(name) << std::rand() << SDL_GetTicks() << std::getenv(name);
    std::cout << std::fopen(name, "r");
    std::thread([] {}).join();
}

void kvm_main() {
    for (int frame = 0; frame < 2; ++frame) {
        Graphics::clearScreen();
        Thread::sleep(50);
    }
    Graphics::drawString(
        String::valueOf(std::chrono::steady_clock::now().time_since_epoch().count()), 0, 0);
}
