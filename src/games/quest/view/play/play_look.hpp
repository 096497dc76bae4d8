// The look's `[view.play]`. Lengths are in metres, angles in degrees and times in seconds.
#pragma once

#include "ui/cues.hpp"

namespace quest {

struct CameraLook {
  float distance = 5;
  float height = 1.4F;  // of the point over the hero that it turns around
  float eyes = 1.3F;    // in first person
  core::Vec2 pitch{};   // at rest: out of doors, and indoors
  core::Vec2 tilt{};    // the least pitch and the most
  float lens = 55;
  float least_width = 60;  // of the view across a narrow pane
  float half_life = 0.15F;
  float lead = 0.2F;     // it looks at where the hero will be this much later
  core::Vec2 orbit{};    // radians a second at full tilt, across and up
  float mouse = 0.003F;  // radians a pixel
  float swing = 0.5F;    // how readily it trails round behind a running hero
  float shoulder = 20;   // off the line to a foe that is locked on to
  float glide = 0.6F;    // from one hero to the other, or into a talk
  float fade = 0.5F;
  float drift = 1.5F;  // each second, in a cinematic
  float shake = 0.3F;
};
DW_FIELDS(CameraLook, distance, height, eyes, pitch, tilt, lens, least_width, half_life, lead, orbit, mouse,
          swing, shoulder, glide, fade, drift, shake)
void check(const CameraLook& camera, core::Check& that);

struct PlayLook {
  CameraLook camera;
};
DW_FIELDS(PlayLook, camera)

}  // namespace quest
