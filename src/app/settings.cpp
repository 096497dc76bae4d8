#include "app/settings.hpp"

namespace app {

void check(const SoundSettings& sound, core::Check& that) {
  for (const float* volume : {&sound.master, &sound.music, &sound.effects}) that.within(*volume, 0, 1);
}

void check(const PictureSettings& picture, core::Check& that) {
  that.holds(picture.frame_cap,
             picture.frame_cap == 0 || (picture.frame_cap >= 15 && picture.frame_cap <= 1000),
             "must be from 15 to 1000, or 0 to follow the display");
  that.within(picture.interface_scale, PictureSettings::smallest_scale, PictureSettings::largest_scale);
  that.within(picture.shake, 0, 1);
  that.within(picture.flashes, 0, 1);
}

void check(const InputSettings& input, core::Check& that) {
  that.within(input.dead_zone, 0, InputSettings::largest_dead_zone);
  that.within(input.camera_speed, InputSettings::slowest_camera, InputSettings::fastest_camera);
  that.within(input.rumble, 0, 1);
}

void check(const OnlineSettings& online, core::Check& that) {
  that.within(online.port, 0, 65535);
}

void check(const Settings& settings, core::Check& that) {
  for (const auto& [game, actions] : settings.bindings) {
    for (const auto& [action, names] : actions) {
      try {
        for (const std::string& name : names) platform::control_named(name);
      } catch (const core::Error& error) {
        that.holds(settings.bindings, false, action + ": " + error.what());
      }
    }
  }
}

}  // namespace app
