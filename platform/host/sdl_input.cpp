#include "host/sdl_input.hpp"

namespace palmkvm {
namespace {

constexpr InputMap::PointerId mousePointer{};

KeyPress pressOf(const SDL_KeyboardEvent& event) {
    constexpr std::array<std::pair<SDL_Keymod, SDL_Scancode>, 6> modifiers{
        {{KMOD_LCTRL, SDL_SCANCODE_LCTRL},
         {KMOD_RCTRL, SDL_SCANCODE_RCTRL},
         {KMOD_LALT, SDL_SCANCODE_LALT},
         {KMOD_RALT, SDL_SCANCODE_RALT},
         {KMOD_LSHIFT, SDL_SCANCODE_LSHIFT},
         {KMOD_RSHIFT, SDL_SCANCODE_RSHIFT}}};
    const SDL_Keycode symbol = event.keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event.keysym.sym;
    KeyPress press{.code = event.keysym.scancode,
                   .character =
                       static_cast<char32_t>((symbol & SDLK_SCANCODE_MASK) == 0 ? symbol : 0),
                   .repeat = event.repeat != 0};
    for (const auto& [flag, code] : modifiers) {
        if ((event.keysym.mod & flag) != 0) {
            press.modifierKeys.push_back(code);
        }
    }
    return press;
}

} // namespace

void feed(InputMap& input, const SDL_Event& event, const Layout& layout) {
    switch (event.type) {
    case SDL_KEYDOWN:
        return input.keyDown(pressOf(event.key));
    case SDL_KEYUP:
        return input.keyUp(event.key.keysym.scancode);
    case SDL_TEXTINPUT:
        return input.keyText(event.text.text);
    case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_LEFT) {
            input.pointerDown(mousePointer, {event.button.x, event.button.y}, layout.face());
        }
        return;
    case SDL_MOUSEMOTION:
        return input.pointerMove(mousePointer, {event.motion.x, event.motion.y}, layout.face());
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_LEFT) {
            input.pointerUp(mousePointer);
        }
        return;
    default:
        return;
    }
}

std::optional<KeyAction> actionFor(const InputMap& input, const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERBUTTONDOWN) {
        return input.bindings().find(Key::onPad(PadButton{event.cbutton.button}));
    }
    return event.type == SDL_KEYDOWN && event.key.repeat == 0 ? input.actionFor(pressOf(event.key))
                                                              : std::nullopt;
}

} // namespace palmkvm
