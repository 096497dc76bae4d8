// Getting somewhere: through gates, round what is solid, and out from under attacks.
#pragma once

#include "games/siege/bot/outlook.hpp"

namespace siege {

struct Step {
  Vec2 move{};
  bool roll = false;
};

class Footwork {
 public:
  Step step_towards(const Outlook& outlook, Vec2 goal, core::Random& random);

 private:
  struct Danger {
    Marker area;
    Tick lands_in;
  };

  void notice_solids(const Outlook& outlook);
  void notice_enemies(const Outlook& outlook);
  void notice_dangers(const Outlook& outlook);
  Vec2 unless_stuck(const Outlook& outlook, Vec2 waypoint, core::Random& random);
  bool is_free(const Outlook& outlook, Vec2 place) const;
  float risk_of(const Outlook& outlook, Vec2 move, float speed) const;

  std::vector<sim::Circle> solids_;
  std::vector<sim::Circle> enemies_;  // each grown by the room that the bot wants from it
  std::vector<Danger> dangers_;
  Vec2 last_move_{};
  Vec2 last_checked_at_{};
  Tick next_check_ = 0;
  Vec2 escape_{};  // where it heads for a moment after getting nowhere
  Tick escape_until_ = 0;
};

}  // namespace siege
