// `look.view.play`. Lengths are in metres, angles in degrees and times in seconds.
#pragma once

#include "games/trails/rules/stage/geometry.hpp"
#include "ui/cues.hpp"

namespace trails {

using core::Vec3;
using gfx::Color;

struct SideCameraLook {
  Vec2 view{22, 14};   // the least that it shows
  Vec2 arena{32, 16};  // a boss's stage up to this size is shown whole
  float pitch = 7;
  float lens = 30;
  float lead = 3;          // ahead of Pip, at the most
  float lead_gain = 0.5F;  // for each metre run
  float lift = 1.8F;       // above the ground that Pip last stood on
  float headroom = 3.6F;   // that Pip may rise before it follows
  float fall_lead = 6;
  float slide_lead = 3.5F;
  float peek = 5.4F;  // above or below Pip, who is looking that way
  float peek_delay = 0.25F;
  float clearance = 1.5F;  // under Pip's footing that it keeps above the thumbs
  float margin = 3;        // that it keeps between Pip and the edge of the picture
  Vec2 half_life{0.12F, 0.16F};
  float swoop = 0.045F;   // the half-life after a death or a tube
  float close_up = 0.7F;  // the share of the view that is left at the exit
  float shake = 0.45F;
};
DW_FIELDS(SideCameraLook, view, arena, pitch, lens, lead, lead_gain, lift, headroom, fall_lead, slide_lead,
          peek, peek_delay, clearance, margin, half_life, swoop, close_up, shake)
void check(const SideCameraLook& camera, core::Check& that);

struct PipLook {
  float turn = 62;       // away from the camera, towards where Pip is going
  float stride = 2.6F;   // covered by one round of the running clip
  float stretch = 0.3F;  // on taking off
  float squash = 0.36F;  // on the hardest landing
  Color lantern;
  Vec2 reach{5, 10};             // of its light, by day and in the dark
  Vec2 strength{0.6F, 3};        // likewise
  std::array<Color, 2> ghost{};  // in place of its dark colours, and of its light ones
};
DW_FIELDS(PipLook, turn, stride, stretch, squash, lantern, reach, strength, ghost)
void check(const PipLook& pip, core::Check& that);

// What holds a dress's moving parts, and what blows through it.
struct DressLook {
  Color rail;
  Color rope;
  Color rod;
  Color wind;
  Color jet;
};
DW_FIELDS(DressLook, rail, rope, rod, wind, jet)

struct TideLook {
  Color body;
  Color swell;
  Color crest;
  Color eyes;
};
DW_FIELDS(TideLook, body, swell, crest, eyes)

struct BossLook {
  core::ModelId model;
  float height = 2;  // of the body, as it is modelled
  float turn = 50;
};
DW_FIELDS(BossLook, model, height, turn)
void check(const BossLook& boss, core::Check& that);

struct MissileLook {
  core::ModelId model;
  float spin = 0;       // turns a second
  bool points = false;  // the way that it flies
  Color glow;
};
DW_FIELDS(MissileLook, model, spin, points, glow)
void check(const MissileLook& missile, core::Check& that);

// They line the way for a player who is stuck.
struct FireflyLook {
  int deaths = 4;       // since the last lamp, that bring them
  float patience = 15;  // likewise, seconds without getting any further
  float reach = 20;
  Color color;
  Color glow;
};
DW_FIELDS(FireflyLook, deaths, patience, reach, color, glow)
void check(const FireflyLook& fireflies, core::Check& that);

// What goes with the cue of the same name.
struct Accent {
  Color color;
  float ring = 0;   // the radius that it spreads to
  float flash = 0;  // at the edges of the screen, from 0 to 1
  float hold = 0;   // for which the match stands still
};
DW_FIELDS(Accent, color, ring, flash, hold)
void check(const Accent& accent, core::Check& that);

template <class T>
using ByName = std::map<std::string, T, std::less<>>;

struct PlayLook {
  SideCameraLook camera;
  PipLook pip;
  Color danger;
  Color weak_spot;
  TideLook tide;
  FireflyLook fireflies;
  std::vector<Color> tubes{Color{}};  // each in turn
  ByName<Color> glow;                 // by part
  // The next three each have an entry `other`, for names that they lack.
  ByName<DressLook> dresses;
  ByName<BossLook> bosses;
  ByName<MissileLook> missiles;
  std::vector<int> chain{0};  // semitones by which an ember rings higher, for each number of links
  ui::CueTable cue;
  ByName<Accent> accent;
  ByName<core::SoundId> loop;
  std::string boss_music;
  std::string finale_music;  // for the last boss, and secret stages
  std::string chase_music;
};
DW_FIELDS(PlayLook, camera, pip, danger, weak_spot, tide, fireflies, tubes, glow, dresses, bosses, missiles,
          chain, cue, accent, loop, boss_music, finale_music, chase_music)
void check(const PlayLook& look, core::Check& that);

template <class T>
const T& entry_or_other(const ByName<T>& table, std::string_view name) {
  static const T plain{};
  auto found = table.find(name);
  if (found == table.end()) found = table.find("other");
  return found == table.end() ? plain : found->second;
}

}  // namespace trails
