// How a player stands with the other hero: what that hero is about, and for a lone player, switching and
// calling.
#pragma once

#include "games/quest/view/hud/gauges.hpp"

namespace quest::hud {

// Whether the hero who is about to be left had better stand still.
bool should_stay(const Pane& pane);

class Company {
 public:
  void witness(const Event& event);
  Status status(const Pane& pane) const;

  // A tap of the switch button gives the order that suits the place, and holding it asks which.
  std::optional<Command> listen(const Pane& pane, bool switch_pressed, bool call_pressed);
  // Forgets a press, as when a talk begins.
  void rest();
  // How far holding the switch button has come towards the question.
  float share_held() const;
  bool is_asking() const { return asking_; }
  std::optional<Command> ask(const Pane& pane);
  // Upwards from the bottom left of `room`.
  void draw_prompts(const Pane& pane, Rect room) const;

 private:
  std::optional<float> held_;  // seconds
  bool asking_ = false;
  bool left_behind_ = false;
};

}  // namespace quest::hud
