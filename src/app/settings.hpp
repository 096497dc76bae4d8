// What settings.toml holds. Shares run from 0 to 1.
#pragma once

#include "gfx/scene.hpp"
#include "ui/controls.hpp"

namespace app {

struct SoundSettings {
  float master = 0.8F;
  float music = 0.7F;
  float effects = 1;
};
DW_FIELDS(SoundSettings, master, music, effects)

struct PictureSettings {
  static constexpr float smallest_scale = 0.8F;
  static constexpr float largest_scale = 1.25F;

  gfx::Preset preset = gfx::Preset::automatic;
  bool fullscreen = false;
  bool split_screen = false;  // in place of a second window
  int frame_cap = 0;          // 0 follows the display
  float interface_scale = 1;
  float shake = 0.7F;
  float flashes = 1;
};
DW_FIELDS(PictureSettings, preset, fullscreen, split_screen, frame_cap, interface_scale, shake, flashes)

struct InputSettings {
  static constexpr float largest_dead_zone = 0.5F;
  static constexpr float slowest_camera = 0.5F;
  static constexpr float fastest_camera = 2;

  float dead_zone = 0.2F;
  float camera_speed = 1;
  bool invert_camera_x = false;
  bool invert_camera_y = false;
  float rumble = 0.7F;
};
DW_FIELDS(InputSettings, dead_zone, camera_speed, invert_camera_x, invert_camera_y, rumble)

// See net::Opening.
struct OnlineSettings {
  std::string hub;
  std::string bind;
  std::string address;
  int port = 0;  // 0 is the usual one, or any if that is taken
};
DW_FIELDS(OnlineSettings, hub, bind, address, port)

struct Settings {
  SoundSettings sound;
  PictureSettings picture;
  InputSettings input;
  OnlineSettings online;
  std::map<std::string, ui::Rebindings> bindings;  // by game
};
DW_FIELDS(Settings, sound, picture, input, online, bindings)

void check(const SoundSettings& sound, core::Check& that);
void check(const PictureSettings& picture, core::Check& that);
void check(const InputSettings& input, core::Check& that);
void check(const OnlineSettings& online, core::Check& that);
void check(const Settings& settings, core::Check& that);

}  // namespace app
