#include "host/gamepads.hpp"

#include "device/sanitizer.hpp"

#include <optional>

#ifdef PALMKVM_ASAN
/// Starting SDL, for a pad or for a window, leaks a block inside libdbus.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1";
}
#endif

namespace palmkvm {
namespace {

constexpr int lastSdlButton = static_cast<int>(PadButton::touchpad);
static_assert(lastSdlButton == SDL_CONTROLLER_BUTTON_TOUCHPAD);

std::optional<Pad::Axis> axisOf(const SDL_ControllerAxisEvent& event) {
    switch (event.axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        return Pad::Axis::leftX;
    case SDL_CONTROLLER_AXIS_LEFTY:
        return Pad::Axis::leftY;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        return Pad::Axis::leftTrigger;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return Pad::Axis::rightTrigger;
    default:
        return std::nullopt;
    }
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

std::vector<PadChange> Gamepads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        plugIn(event.cdevice.which);
    }
    const auto id = senderOf(event);
    if (!id || !pads_.contains(*id)) {
        return {};
    }
    Pad& pad = pads_.at(*id).pad;
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        notices_.emplace_back("Gamepad unplugged");
        pad.releaseAll();
        return pads_.extract(*id).mapped().pad.takeChanges();
    }
    if (event.type != SDL_CONTROLLERAXISMOTION) {
        if (event.cbutton.button <= lastSdlButton) {
            pad.set(PadButton{event.cbutton.button}, event.type == SDL_CONTROLLERBUTTONDOWN);
        }
    } else if (const auto axis = axisOf(event.caxis)) {
        pad.move(*axis, static_cast<double>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
    }
    return pad.takeChanges();
}

void Gamepads::plugIn(int deviceIndex) {
    sdl::Owned<SDL_GameController> controller(SDL_GameControllerOpen(deviceIndex));
    if (!controller) {
        notices_.push_back(std::string("Cannot use the gamepad: ") + SDL_GetError());
        return;
    }
    const char* name = SDL_GameControllerName(controller.get());
    notices_.push_back(std::string("Gamepad: ") + (name != nullptr ? name : "plugged in"));
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    pads_.try_emplace(id, Plugged{std::move(controller), Pad(id, deadZonePercent_)});
}

} // namespace palmkvm
