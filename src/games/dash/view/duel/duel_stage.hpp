// The duel as a play: who stands where, how each move is acted, and the camera.
#pragma once

#include "games/dash/view/duel/actor.hpp"
#include "games/dash/view/duel/callouts.hpp"
#include "games/dash/view/duel/happenings.hpp"
#include "games/dash/view/land/landscape.hpp"

namespace dash {

// At rest the heroes are on the left and the foes on the right, with their heads below y = 170 and their feet
// above y = 470 of a screen 720 high, and their feet at least 130 apart across it: the HUD has the rest. On a
// taller screen that room is in the middle. A phone has less: see formation.cpp.
class DuelStage {
 public:
  DuelStage(const Setting& setting, const ZoneLooks& zones, const DuelLook& look, const Shows& shows,
            const Level& level);
  // The cues refer to the particles.
  DuelStage(const DuelStage&) = delete;
  DuelStage& operator=(const DuelStage&) = delete;

  void witness(const Level& level, const Event& event);
  // `share` is of the way to the next tick.
  void advance(const Level& level, float share, float seconds);
  void draw(const Level& level, gfx::Scene& scene);
  // Damage numbers, the names of moves and a Limit's cut-in.
  void draw_overlay(const Level& level);

  // Marks those whom the menu aims at, until the next call.
  void aim_at(std::vector<Who> targets) { aimed_at_ = std::move(targets); }
  // On the screen, from head to feet, where it stands at rest.
  Rect body(const Level& level, Who who) const { return formation_.body(level.sides, who); }
  // As far as the stage has shown, which in a flurry is behind the rules.
  int shown_hp(Who who) const { return shown_hp_[static_cast<int>(who.side)][who.slot]; }
  bool is_shown_down(const Sides& sides, Who who) const;
  // From 0 to 1: how far the camera has left its usual place, and the HUD should fade.
  float close_up() const { return performance_ ? performance_->close_up(time_) : 0; }

  const Callouts& callouts() const { return callouts_; }

 private:
  static constexpr float aside_seconds = 1.1F;

  // A show that plays beside the beat, by its own clock.
  struct Aside {
    Performance performance;
    float time = 0;
  };
  // Tells one beat from the next.
  struct BeatMark {
    Beat beat = Beat::over;
    Who actor;
    Tick age = 0;
  };

  // duel_stage.cpp
  void muster_cast(const Sides& sides);
  void follow_beat(const Level& level);
  const Show* show_for(const Level& level) const;
  const Show* find_show(const ShowId& id) const;
  float hold(float seconds);
  void perform(const Performance& performance, float since, float time, float seconds);
  void direct(const Level& level, float seconds);
  void point_camera(const Duel& duel);
  void draw_titles(const Level& level) const;
  Actor& actor(Who who) { return actors_[static_cast<int>(who.side)][who.slot]; }
  void show_hp(Who who, int hp) { shown_hp_[static_cast<int>(who.side)][who.slot] = std::max(hp, 0); }

  // responses.cpp
  void respond(const Level& level, const Event& event);
  void respond_to_blow(const Event& event);
  void respond_to_status(const Event& event);
  void respond_to_passive(const Sides& sides, const Event& event);
  void respond_to_fall(const Sides& sides, Who who);
  void cue(std::string_view id, Who who, const ui::Fillers& fillers = {}, float aside = 0);
  void play_aside(const ShowId& id, const Sides& sides, Who who, float delay = 0);

  Setting setting_;
  const DuelLook& look_;
  const Shows& shows_;
  Clearing clearing_;
  Formation formation_;
  gfx::Particles particles_;
  ui::Cues cues_;
  std::array<std::vector<Actor>, 2> actors_;  // by side and slot
  std::array<std::array<int, most_foes>, 2> shown_hp_{};
  Happenings happenings_;
  Callouts callouts_;
  FlyingRings rings_;
  std::vector<Who> aimed_at_;
  gfx::Viewpoint viewpoint_;

  BeatMark mark_;
  std::optional<Performance> performance_;
  std::vector<Aside> asides_;
  float time_ = 0;  // the share of the beat that has been shown
  int blows_ = 0;   // in this beat
  float held_ = 0;  // seconds for which a blow still holds the picture
  float lag_ = 0;   // seconds by which that has left it behind the rules
  Color flash_{1, 1, 1, 0};
};

}  // namespace dash
