#include "games/trails/view/play/play_look.hpp"

namespace trails {

void check(const SideCameraLook& camera, core::Check& that) {
  that.all_within(camera.view, 8, 60);
  that.all_within(camera.arena, 0, 100);
  that.within(camera.pitch, 0, 20);
  that.within(camera.lens, 10, 60);
  for (const float* length : {&camera.lead, &camera.lift, &camera.headroom, &camera.fall_lead,
                              &camera.slide_lead, &camera.peek, &camera.clearance})
    that.within(*length, 0, 10);
  that.within(camera.peek_delay, 0, 2);
  that.within(camera.lead_gain, 0, 4);
  that.within(camera.margin, 0, 4);
  that.all_within(camera.half_life, 0.01, 1);
  that.within(camera.swoop, 0.01, 1);
  that.within(camera.close_up, 0.3, 1);
  that.within(camera.shake, 0, 2);
}

void check(const PipLook& pip, core::Check& that) {
  that.within(pip.turn, 0, 90);
  that.within(pip.stride, 0.5, 10);
  that.within(pip.stretch, 0, 0.6);
  that.within(pip.squash, 0, 0.6);
  that.all_within(pip.reach, 1, 30);
  that.all_within(pip.strength, 0, 10);
}

void check(const BossLook& boss, core::Check& that) {
  that.within(boss.height, 0.5, 10);
  that.within(boss.turn, 0, 90);
}

void check(const MissileLook& missile, core::Check& that) {
  that.within(missile.spin, -10, 10);
}

void check(const FireflyLook& fireflies, core::Check& that) {
  that.within(fireflies.deaths, 1, 1000);
  that.within(fireflies.patience, 1, 3600);
  that.within(fireflies.reach, 1, 60);
}

void check(const Accent& accent, core::Check& that) {
  that.within(accent.ring, 0, 20);
  that.within(accent.flash, 0, 1);
  that.within(accent.hold, 0, 1);
}

void check(const PlayLook& look, core::Check& that) {
  that.not_empty(look.tubes);
  that.not_empty(look.chain);
  that.all_within(look.chain, -24, 24);
}

}  // namespace trails
