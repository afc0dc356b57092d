#include "handheld/key_names.hpp"

#include <SDL.h>

namespace palmkvm {

std::optional<int> keyCodeNamed(const std::string& name) {
    const SDL_Scancode code = SDL_GetScancodeFromName(name.c_str());
    return code != SDL_SCANCODE_UNKNOWN ? std::optional<int>(code) : std::nullopt;
}

std::string keyNameOf(int code) {
    return SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
}

std::string keyCapOf(int code) {
    // Our font has no glyphs for a layout beyond Latin-1.
    const SDL_Keycode symbol = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code));
    return symbol > ' ' && symbol <= UINT8_MAX ? SDL_GetKeyName(symbol) : keyNameOf(code);
}

} // namespace palmkvm
