#include "platform/sdl/pads.hpp"

#include <SDL.h>

#include <algorithm>

namespace platform::sdl {

Pads::Pads() {
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  // If this fails there are no pads, and the keyboard still plays.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Pads::~Pads() {
  ports_ = {};
  SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

int Pads::port_of(int instance) const {
  const auto found = std::ranges::find(ports_, instance, &Port::instance);
  return found == ports_.end() ? -1 : static_cast<int>(found - ports_.begin());
}

void Pads::plug_in(int device, std::vector<Event>& out) {
  const int instance = SDL_JoystickGetDeviceInstanceID(device);
  if (instance < 0 || port_of(instance) >= 0) return;
  std::array<char, 33> model{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), model.data(), model.size());
  // Best is the port that this model left, then one never used, then any free one.
  const auto unfitness = [&](const Port& port) {
    return port.controller ? 3 : port.model == model.data() ? 0 : port.model.empty() ? 1 : 2;
  };
  Port& port = *std::ranges::min_element(ports_, {}, unfitness);
  SDL_GameController* controller = port.controller ? nullptr : SDL_GameControllerOpen(device);
  if (controller == nullptr) return;
  port = {std::shared_ptr<SDL_GameController>(controller, SDL_GameControllerClose), instance, model.data()};
  out.emplace_back(PadChanged{port_of(instance), true});
}

void Pads::translate(const SDL_Event& event, std::vector<Event>& out) {
  constexpr int buttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: return plug_in(event.cdevice.which, out);
    case SDL_CONTROLLERDEVICEREMOVED:
      if (const int pad = port_of(event.cdevice.which); pad >= 0) {
        ports_[pad].controller.reset();
        ports_[pad].instance = -1;
        out.emplace_back(PadChanged{pad, false});
      }
      return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (const int pad = port_of(event.cbutton.which); pad >= 0 && event.cbutton.button < buttons) {
        out.emplace_back(ControlMoved{
            {Control::first_pad + event.cbutton.button}, core::to_float(event.cbutton.state), pad});
      }
      return;
    case SDL_CONTROLLERAXISMOTION: {
      const int pad = port_of(event.caxis.which);
      const float value = core::to_float(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
      const int trigger = event.caxis.axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
      if (pad < 0) return;
      if (trigger < 0) return add_stick_events(out, pad, event.caxis.axis, value);
      out.emplace_back(ControlMoved{{Control::first_pad + buttons + trigger}, core::saturate(value), pad});
      return;
    }
    default: return;
  }
}

void Pads::rumble(int pad, float strength, float seconds) {
  auto* controller = static_cast<SDL_GameController*>(ports_.at(pad).controller.get());
  if (controller == nullptr) return;
  const auto motor = static_cast<Uint16>(core::round_to_int(core::saturate(strength) * 0xFFFF));
  SDL_GameControllerRumble(controller, motor, motor / 2, core::round_to_int(seconds * 1000));
}

}  // namespace platform::sdl
