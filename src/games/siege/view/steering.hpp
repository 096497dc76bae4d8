// Turns the player's controls into inputs, and runs the panels and the placing of fixtures.
#pragma once

#include <deque>

#include "games/siege/view/aiming.hpp"
#include "games/siege/view/panels.hpp"

namespace siege {

// While something is being placed, a finger to the right of this moves it and not the hero.
constexpr float placing_stick_width = 280;

// What the use button would work on.
struct Usable {
  std::string_view icon;
  std::string_view verb;  // a text's key
};

class Steering {
 public:
  Steering(const Setting& setting, const Landscape& land)
      : setting_(setting), land_(land), aiming_(setting, land) {}

  // Once a tick. `viewpoint` is that of the last frame, which is what the player aimed by.
  Input input(const State& state, const gfx::Viewpoint& viewpoint);
  // Once a frame. Returns whether a panel is open, and so has named the page.
  bool run_panel(const State& state, float seconds);
  // Once a frame. A tap sends what is being placed there, and a drag slides it.
  void follow_finger(const State& state, const gfx::Viewpoint& viewpoint);
  std::optional<Usable> usable(const State& state) const;
  // What the use button would do here, or why something cannot be done.
  void draw_prompt(const State& state, const gfx::Viewpoint& viewpoint);
  // What is being placed or tended, with its range.
  void draw(const State& state, gfx::Scene& scene) const;

  bool in_menu() const { return panel_.has_value(); }
  bool at_station() const { return panel_ && std::holds_alternative<StationPanel>(*panel_); }
  bool placing() const { return carried_.has_value(); }
  void stand_down();

 private:
  using Panel = std::variant<StationPanel, FixturePanel, KitsPanel, BagPanel>;

  void open(const Panel& panel);
  void use(const State& state);
  void build(const State& state);
  void take_shortcuts(const State& state);
  void carry(const State& state, const std::optional<Carried>& carried);
  void attack_by_thumb(const State& state, Input& input) const;
  void move_site(const State& state, const gfx::Viewpoint& viewpoint);
  Vec2 within_reach(Vec2 offset) const;
  Command placement() const;
  const Station* station_to_use(const State& state) const;
  std::optional<Fixture> fixture_in_reach(const State& state) const;
  // Sends the command with the next tick, or says why it cannot be.
  bool order(const State& state, const Command& command);
  void complain(std::string text);

  const Setting& setting_;
  const Landscape& land_;
  Aiming aiming_;
  std::optional<Panel> panel_;
  bool just_opened_ = false;
  std::optional<Carried> carried_;
  Spot site_;
  Vec2 held_out_{};            // from the hero to where a finger has put the site
  bool attack_spent_ = false;  // the press that placed something must not also swing
  std::deque<Command> orders_;
  std::string complaint_;
  float complaint_left_ = 0;
};

}  // namespace siege
