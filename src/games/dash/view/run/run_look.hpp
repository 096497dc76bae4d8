// `look.view.run`.
#pragma once

#include "games/dash/view/common/setting.hpp"
#include "ui/cues.hpp"

namespace dash {

// Metres and degrees.
struct ChaseLook {
  float behind = 10.2F;
  float height = 5.6F;
  float pitch = 14.8F;
  Vec2 lens{40, 46};  // at the slowest speed, and the fastest
  float boost_lens = 9;
  float sideways = 0.7F;  // the share of the runner's movement that it follows
  float upwards = 0.5F;
  float half_life = 0.09F;  // seconds
  float shake = 0.35F;
};
DW_FIELDS(ChaseLook, behind, height, pitch, lens, boost_lens, sideways, upwards, half_life, shake)

inline void check(const ChaseLook& camera, core::Check& that) {
  that.within(camera.behind, 4, 15);
  that.within(camera.height, 2, 6.5);
  that.within(camera.pitch, 0, 45);
  that.all_within(camera.lens, 20, 100);
  that.within(camera.boost_lens, 0, 30);
  that.within(camera.sideways, 0, 1);
  that.within(camera.upwards, 0, 1);
  that.within(camera.half_life, 0.01, 1);
  that.within(camera.shake, 0, 2);
}

struct RunLook {
  ChaseLook camera;
  Color boost;
  Color spring;
  Color danger;
  float lesson_speed = 0.15F;  // of a stage, in the last moment for a move that has yet to be learnt
  std::vector<int> streak{0};  // semitones above the first ring of a row, for each in turn
  // By the kind of event. One named `<kind>_<type>` or `<kind>_<result>` comes first.
  ui::CueTable cue;
  std::map<std::string, Color, std::less<>> flash;  // at the edges of the screen, by the same names
};
DW_FIELDS(RunLook, camera, boost, spring, danger, lesson_speed, streak, cue, flash)

inline void check(const RunLook& look, core::Check& that) {
  that.within(look.lesson_speed, 0.05, 1);
  that.not_empty(look.streak);
  that.all_within(look.streak, -24, 24);
}

}  // namespace dash
