// The duel as a play: who stands where, how each move is acted, and the camera.
#pragma once

#include "games/dash/view/land/landscape.hpp"

namespace dash {

struct DuelLook {};
DW_NO_FIELDS(DuelLook)

struct Show {};
DW_NO_FIELDS(Show)
// By the name that an ability gives.
using Shows = std::map<std::string, Show, std::less<>>;

// At rest the heroes are on the left and the foes on the right, with their heads below y = 170 and their feet
// above y = 470 of a screen 720 high, and their feet at least 130 apart across it: the HUD has the rest.
class DuelStage {
 public:
  DuelStage(const Setting& setting, const ZoneLooks& zones, const DuelLook& look, const Shows& shows,
            const Level& level);

  void witness(const Level& level, const Event& event);
  // `share` is of the way to the next tick.
  void advance(const Level& level, float share, float seconds);
  void draw(const Level& level, gfx::Scene& scene);
  // Damage numbers, the names of moves and a Limit's cut-in.
  void draw_overlay(const Level& level);

  // Marks those whom the menu aims at, until the next call.
  void aim_at(std::vector<Who> targets);
  // On the screen, from head to feet, where it stands at rest.
  Rect body(const Level& level, Who who) const;
  // From 0 to 1: how far the camera has left its usual place, and the HUD should fade.
  float close_up() const;

 private:
  Setting setting_;
  Clearing clearing_;
};

}  // namespace dash
