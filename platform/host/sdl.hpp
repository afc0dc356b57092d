#pragma once

// SDL's handles as owning pointers, and its errors as exceptions.

#include "device/geometry.hpp"

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace palmkvm::sdl {

struct Deleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    void operator()(SDL_RWops* stream) const { SDL_RWclose(stream); }
    void operator()(char* text) const { SDL_free(text); }
};

template <class Handle>
using Owned = std::unique_ptr<Handle, Deleter>;

[[noreturn]] inline void fail(const std::string& job) {
    throw std::runtime_error("cannot " + job + ": " + SDL_GetError());
}

/// Throws "cannot `job`" and SDL's reason for null.
template <class Handle>
Owned<Handle> own(Handle* handle, const char* job) {
    if (handle == nullptr) {
        fail(job);
    }
    return Owned<Handle>(handle);
}

/// Keeps one of SDL's subsystems running, if it will start.
class Subsystem {
public:
    explicit Subsystem(Uint32 which) : started_(SDL_InitSubSystem(which) == 0 ? which : 0) {}
    ~Subsystem() { SDL_QuitSubSystem(started_); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    explicit operator bool() const { return started_ != 0; }

private:
    Uint32 started_;
};

constexpr SDL_Rect toSdl(Rect rect) {
    return {rect.left, rect.top, rect.width(), rect.height()};
}

} // namespace palmkvm::sdl
