#include "host/gamepads.hpp"

#include "device/sanitizer.hpp"

#ifdef PALMKVM_ASAN
/// Starting SDL, for a pad or for a window, leaks a block inside libdbus.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1";
}
#endif

namespace palmkvm {
namespace {

static_assert(Key::rightTrigger < 32);

void set(std::uint32_t& bits, int code, bool on) {
    bits = on ? bits | 1U << code : bits & ~(1U << code);
}

bool has(std::uint32_t bits, int code) {
    return (bits >> code & 1) != 0;
}

std::optional<SDL_JoystickID> senderOf(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return event.cbutton.which;
    case SDL_CONTROLLERAXISMOTION:
        return event.caxis.which;
    case SDL_CONTROLLERDEVICEREMOVED:
        return event.cdevice.which;
    default:
        return std::nullopt;
    }
}

} // namespace

Gamepads::Gamepads(int deadZonePercent)
    : threshold_(SDL_JOYSTICK_AXIS_MAX * deadZonePercent / 100) {}

std::vector<PadChange> Gamepads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        plugIn(event.cdevice.which);
    }
    const auto id = senderOf(event);
    if (!id || !pads_.contains(*id)) {
        return {};
    }
    Pad& pad = pads_[*id];
    const Held before = pad.byButton | pad.byAxis;
    Held after = 0;
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        pads_.erase(*id);
        notices_.emplace_back("Gamepad unplugged");
    } else {
        if (event.type == SDL_CONTROLLERAXISMOTION) {
            move(pad, event.caxis.axis, event.caxis.value);
        } else if (event.cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
            set(pad.byButton, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
        }
        after = pad.byButton | pad.byAxis;
    }
    std::vector<PadChange> changes;
    for (int code = 0; code <= Key::rightTrigger; ++code) {
        if (has(before ^ after, code)) {
            changes.push_back({*id, Key::onPad(code), has(after, code)});
        }
    }
    return changes;
}

void Gamepads::plugIn(int deviceIndex) {
    sdl::Owned<SDL_GameController> controller(SDL_GameControllerOpen(deviceIndex));
    if (!controller) {
        notices_.push_back(std::string("Cannot use the gamepad: ") + SDL_GetError());
        return;
    }
    const char* name = SDL_GameControllerName(controller.get());
    notices_.push_back(std::string("Gamepad: ") + (name != nullptr ? name : "plugged in"));
    pads_[SDL_JoystickGetDeviceInstanceID(deviceIndex)].controller = std::move(controller);
}

void Gamepads::move(Pad& pad, int axis, int value) const {
    // It lets go a little further in, so that a stick at the dead zone's edge does not chatter.
    const auto push = [&](int code, int travel) {
        set(pad.byAxis, code, travel > (has(pad.byAxis, code) ? threshold_ * 4 / 5 : threshold_));
    };
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        push(SDL_CONTROLLER_BUTTON_DPAD_LEFT, -value);
        push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, value);
        break;
    case SDL_CONTROLLER_AXIS_LEFTY:
        push(SDL_CONTROLLER_BUTTON_DPAD_UP, -value);
        push(SDL_CONTROLLER_BUTTON_DPAD_DOWN, value);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        push(Key::leftTrigger, value);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        push(Key::rightTrigger, value);
        break;
    default:
        break;
    }
}

} // namespace palmkvm
