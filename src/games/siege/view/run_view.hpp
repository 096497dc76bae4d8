// A run as the player sees it: this holds the parts together, and owns the camera and the hour.
#pragma once

#include "games/siege/view/epitaph.hpp"
#include "games/siege/view/feats.hpp"
#include "games/siege/view/feedback.hpp"
#include "games/siege/view/lessons.hpp"
#include "games/siege/view/purse.hpp"
#include "games/siege/view/scenery.hpp"
#include "games/siege/view/signs.hpp"
#include "games/siege/view/steering.hpp"

namespace siege {

class RunView final : public ui::GameView<Siege> {
 public:
  RunView(const Setting& setting, const State& state);

  Input input(const State& state, Seat /*seat*/) override { return steering_.input(state, viewpoint_); }
  void witness(const State& state, std::span<const Event> events) override;
  void confirm(const State& state, std::span<const Event> events) override;
  void correct(const State& shown, const State& truer) override { cast_.correct(shown, truer); }
  void update(const Instant& instant, float seconds, ui::Attention attention) override;
  void draw(const Instant& instant, gfx::Scene& scene) override;
  bool in_menu() const override { return steering_.in_menu(); }
  ui::SeatCard seat_card(const State& state, Seat seat) const override;

 private:
  bool must_be_certain(const Event& event) const;
  Vec2 focus_of(const State& state) const;
  void move_camera(const State& state, float seconds);
  gfx::Lighting lighting() const;
  void lay_out(const State& state, float seconds, ui::Attention attention);

  Setting setting_;
  Landscape land_;
  gfx::Particles particles_;
  gfx::FollowCamera camera_;
  Scenery scenery_{setting_, land_, particles_};
  Cast cast_{setting_, land_, particles_};
  Feedback feedback_{setting_, land_, particles_};
  Steering steering_{setting_, land_};
  Lessons lessons_{setting_, land_};
  Feats feats_{setting_};
  Epitaph epitaph_{setting_};
  Purse purse_{setting_};
  Signs signs_{setting_, land_};

  std::shared_ptr<const gfx::Image> map_;
  gfx::Viewpoint viewpoint_;
  Vec2 look_ahead_{};
  float zoom_ = 1;
  float night_;  // 0 by day, 0.5 at dusk and dawn, 1 by night
  Phase phase_;  // the state's, but `over` only once that is confirmed
  float clock_ = 0;
  int counted_down_ = 0;  // the last second of a break that was sounded
};

}  // namespace siege
