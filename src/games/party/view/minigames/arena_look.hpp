// `look.scene.ID` in content: all about a minigame's scene that needs no code.
#pragma once

#include "games/party/view/common/sea.hpp"
#include "games/party/view/common/setting.hpp"
#include "ui/cues.hpp"

namespace party {

// A model that stands in the scene and plays a looping clip. `turn` is in degrees.
struct Fixture {
  core::ModelId model;
  Vec3 at{};
  float turn = 0;
  float scale = 1;
  std::string animation = "idle";
  std::optional<Hour> hour;  // if it is there only then
};
DW_FIELDS(Fixture, model, at, turn, scale, animation, hour)

// A word or two for each touch control of one side.
struct TouchLook {
  std::string move;
  std::string act;
  std::string other;
  bool arrows = false;  // four buttons, in place of the stick
};
DW_FIELDS(TouchLook, move, act, other, arrows)

struct ArenaLook {
  Vec3 target{};
  float distance = 24;
  float pitch = 45;
  float yaw = 0;
  core::ModelId floor;  // `scene.marks` lie on it
  std::vector<Fixture> scenery;
  std::optional<Waters> sea;
  std::array<std::string, 2> light{"day", "evening"};  // by hour
  std::string music = "game_romp";
  core::SoundId ambience;
  core::ModelId score_icon;      // with none, the scores are not shown
  ui::CueTable cue;              // by beat
  std::vector<TouchLook> touch;  // as the rules' `controls`
};
DW_FIELDS(ArenaLook, target, distance, pitch, yaw, floor, scenery, sea, light, music, ambience, score_icon,
          cue, touch)
void check(const Fixture& fixture, core::Check& that);
void check(const ArenaLook& look, core::Check& that);

using ArenaLooks = std::map<std::string, ArenaLook, std::less<>>;

}  // namespace party
