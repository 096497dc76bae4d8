// Turns the player's controls into inputs, and runs the panels and the placing of turrets.
#pragma once

#include <deque>

#include "games/siege/view/panels.hpp"

namespace siege {

class Steering {
 public:
  Steering(const Setting& setting, const Landscape& land) : setting_(setting), land_(land) {}

  // Once a tick. `viewpoint` is that of the last frame, which is what the player aimed by.
  Input input(const State& state, const gfx::Viewpoint& viewpoint);
  // Once a frame. Returns whether a panel is open, and so has named the page.
  bool run_panel(const State& state, float seconds);
  // What the use button would do here, or where a turret would go.
  void draw_prompt(const State& state, const gfx::Viewpoint& viewpoint);
  void draw(const State& state, gfx::Scene& scene) const;

  bool in_menu() const { return !std::holds_alternative<std::monostate>(panel_); }
  bool at_station() const { return std::holds_alternative<Ref<Trade>>(panel_); }
  bool placing() const { return site_.has_value(); }
  void stand_down();

 private:
  Vec2 aim(const State& state, const gfx::Viewpoint& viewpoint, bool attacking) const;
  Vec2 assisted(const State& state, Vec2 wanted, float cone) const;
  void use(const State& state);
  void begin_placing(const State& state);
  void place(const State& state, Vec2 aimed, bool confirmed);
  PanelResult lay_out_panel(const State& state);
  // Sends the command with the next tick, or says why it cannot be.
  bool order(const State& state, const Command& command);
  void complain(std::string text);

  const Setting& setting_;
  const Landscape& land_;
  std::variant<std::monostate, Ref<Trade>, Id, Bag> panel_;  // none, a station, a turret or the bag
  bool just_opened_ = false;
  std::optional<PlaceTurret> site_;
  bool attack_spent_ = false;  // the press that placed a turret must not also swing
  std::deque<Command> orders_;
  float mouse_idle_ = 100;
  std::string complaint_;
  float complaint_left_ = 0;
};

}  // namespace siege
