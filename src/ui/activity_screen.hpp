// For a game whose state is progress and one activity at a time, such as a map or a level.
#pragma once

#include "ui/game_view.hpp"

namespace ui {

// What the replay viewer takes of the bottom of the screen.
constexpr float replay_room = 132;

// Shows one activity, and lasts as long as it does. `instant.now` is always of its kind, but on its first
// tick `instant.before` is not.
template <class G>
class ActivityScreen {
 public:
  using State = typename G::State;

  virtual ~ActivityScreen() = default;

  virtual void witness(const State& /*state*/, const typename G::Event& /*event*/) {}
  // Once a frame, also under a menu, where `seconds` is 0.
  virtual void advance(const Instant<State>& instant, float seconds) = 0;
  // The HUD and menus, and what the player chose in them. While `live` it names its page; in a replay it must
  // not, and keeps `replay_room` clear.
  virtual std::optional<typename G::Command> lay_out(const Instant<State>& instant, bool live) = 0;
  virtual void draw(const Instant<State>& instant, gfx::Scene& scene) = 0;
  virtual std::string_view music(const State& state) const = 0;
};

}  // namespace ui
