#pragma once

#include "games/dash/view/view_look.hpp"

namespace dash {

// Keeps the screen that the state calls for, and passes on what the player does in it.
class MatchView final : public ui::GameView<Dash> {
 public:
  MatchView(const Setting& setting, const ViewLook& look, const State& state);

  Input input(const State& state, core::Seat seat) override;
  void witness(const State& state, std::span<const Event> events) override;
  void update(const Instant& instant, float seconds, ui::Attention attention) override;
  void draw(const Instant& instant, gfx::Scene& scene) override { screen_->draw(instant, scene); }
  bool in_menu() const override { return leaving_; }
  ui::SeatCard seat_card(const State& state, core::Seat seat) const override;

 private:
  // A new screen opens whenever this changes.
  using Showing = std::pair<std::size_t, int>;

  void choose_screen(const State& state);
  void offer_to_leave(const Level& level);
  void keep_pace(const State& state);

  Setting setting_;
  const ViewLook& look_;
  std::unique_ptr<Screen> screen_;
  Showing showing_;
  std::optional<Command> command_;  // that waits for a tick
  bool leaving_ = false;
  float respite_ = 0;
  float curtain_ = 0;
};

}  // namespace dash
