#include "games/quest/view/play/play_look.hpp"

namespace quest {

void check(const CameraLook& camera, core::Check& that) {
  that.within(camera.distance, 2, 12);
  that.within(camera.height, 0.5, 2);
  that.within(camera.eyes, 0.5, 2);
  that.all_within(camera.pitch, 0, 60);
  that.all_within(camera.tilt, -80, 80);
  that.holds(camera.tilt, camera.tilt.x < camera.tilt.y, "the least must come first");
  that.within(camera.lens, 30, 90);
  that.within(camera.least_width, 30, 90);
  that.within(camera.half_life, 0.01, 1);
  that.within(camera.lead, 0, 1);
  that.all_within(camera.orbit, 0.5, 10);
  that.within(camera.mouse, 0, 0.1);
  that.within(camera.finger, 0, 0.1);
  that.within(camera.swing, 0, 2);
  that.within(camera.shoulder, 0, 60);
  that.within(camera.glide, 0.05, 3);
  that.within(camera.fade, 0.05, 3);
  that.within(camera.drift, 0, 10);
  that.within(camera.shake, 0, 1);
}

void check(const HeroLook& hero, core::Check& that) {
  that.within(hero.back, 0, 1);
  that.within(hero.pitch, 0.5, 2);
}

void check(const Radiance& radiance, core::Check& that) {
  that.within(radiance.reach, 1, 30);
  that.within(radiance.height, 0, 10);
}

void check(const PlayLook& look, core::Check& that) {
  that.all_within(look.sight, 10, 200);
  for (const auto& [name, seconds] : look.holds) that.within(seconds, 0, 0.5);
}

}  // namespace quest
