#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// What the replay viewer takes of the bottom of the screen.
constexpr float replay_room = 132;

// Shows one activity, or one section of a level, and lasts as long as it does. `instant.now` is always of its
// kind, but on its first tick `instant.before` is not.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void witness(const State& /*state*/, const Event& /*event*/) {}
  // Once a frame, also under a menu, where `seconds` is 0.
  virtual void advance(const Instant& instant, float seconds) = 0;
  // The HUD and menus, and what the player chose in them. While `live` it names its page; in a replay it must
  // not, and keeps `replay_room` clear.
  virtual std::optional<Command> lay_out(const Instant& instant, bool live) = 0;
  virtual void draw(const Instant& instant, gfx::Scene& scene) = 0;
  virtual std::string_view music(const State& state) const = 0;
};

}  // namespace dash
