// The look's `[view.play]`. Lengths are in metres, angles in degrees and times in seconds.
#pragma once

#include "games/quest/rules/content/gear.hpp"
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
  float lead = 0.2F;      // it looks at where the hero will be this much later
  core::Vec2 orbit{};     // radians a second at full tilt, across and up
  float mouse = 0.003F;   // radians a pixel
  float finger = 0.007F;  // radians for each unit of a drag
  float swing = 0.5F;     // how readily it trails round behind a running hero
  float shoulder = 20;    // off the line to a foe that is locked on to
  float glide = 0.6F;     // from one hero to the other, or into a talk
  float fade = 0.5F;
  float drift = 1.5F;  // each second, in a cinematic
  float shake = 0.3F;
};
DW_FIELDS(CameraLook, distance, height, eyes, pitch, tilt, lens, least_width, half_life, lead, orbit, mouse,
          finger, swing, shoulder, glide, fade, drift, shake)
void check(const CameraLook& camera, core::Check& that);

struct HeroLook {
  core::ModelId sword;
  core::ModelId last_sword;  // once the halves are mended
  gfx::Color color;          // of the blade's trail
  float back = 0.3F;         // how far behind the spine whatever is not in hand is slung
  float pitch = 1;           // of the hero's own sounds
};
DW_FIELDS(HeroLook, sword, last_sword, color, back, pitch)
void check(const HeroLook& hero, core::Check& that);

struct GearLook {
  core::ModelId buckler;
  std::string mended_by;  // a flag
  core::ModelId heart;
  core::ModelId molehill;  // over a monster that burrows
};
DW_FIELDS(GearLook, buckler, mended_by, heart, molehill)

struct PlayColors {
  gfx::Color danger;
  gfx::Color ward;
  gfx::Color shade;
  gfx::Color lantern;
  gfx::Color rope;
  gfx::Color find;
  gfx::Color live;  // a wire from a switch that is on
  gfx::Color dead;
  gfx::Color unlit_bridge;
};
DW_FIELDS(PlayColors, danger, ward, shade, lantern, rope, find, live, dead, unlit_bridge)

// What a thing sheds while it is on.
struct Radiance {
  gfx::Color color;
  float reach = 6;
  float height = 1;
};
DW_FIELDS(Radiance, color, reach, height)
void check(const Radiance& radiance, core::Check& that);

struct MusicLook {
  std::string fight;
  std::string boss;
  std::string ending;
  float fight_range = 16;
  float lingers = 3;  // after the last monster
};
DW_FIELDS(MusicLook, fight, boss, ending, fight_range, lingers)

inline void check(const MusicLook& music, core::Check& that) {
  that.within(music.fight_range, 0, 100);
  that.within(music.lingers, 0, 60);
}

struct PlayLook {
  CameraLook camera;
  HeroLook freya;
  HeroLook benjamin;
  GearLook gear;
  PlayColors colors;
  MusicLook music;
  core::Vec2 sight{};  // how far off a figure of a person's size is drawn: on `low`, and otherwise
  std::map<std::string, Radiance, std::less<>> radiance;  // by model
  ui::CueTable cues;
  std::map<std::string, float, std::less<>> holds;  // for which such a cue stops a lone player's match

  const HeroLook& hero(Who who) const { return who == Who::freya ? freya : benjamin; }
};
DW_FIELDS(PlayLook, camera, freya, benjamin, gear, colors, music, sight, radiance, cues, holds)
void check(const PlayLook& look, core::Check& that);

}  // namespace quest
