#pragma once

#include "games/trails/view/play/hands.hpp"
#include "games/trails/view/view_look.hpp"

namespace trails {

// Keeps the screen that the state calls for, and passes on what the player does in it.
class MatchView final : public ui::GameView<Trails> {
 public:
  MatchView(const Setting& setting, const ViewLook& look, const State& state);

  Input input(const State& state, core::Seat seat) override;
  void witness(const State& state, std::span<const Event> events) override;
  void update(const Instant& instant, float seconds, ui::Attention attention) override;
  void draw(const Instant& instant, gfx::Scene& scene) override { screen_->draw(instant, scene); }
  ui::SeatCard seat_card(const State& state, core::Seat seat) const override;
  std::vector<std::string> pause_choices(const State& state) const override;
  void take_pause_choice(const State& state, std::size_t index) override;

 private:
  void choose_screen(const State& state);
  std::optional<Command> command_by_key(const State& state, ui::Controls& controls) const;

  Setting setting_;
  const ViewLook& look_;
  std::unique_ptr<Screen> screen_;
  std::optional<Progress> mapped_;  // as the map last showed it
  std::size_t showing_ = 0;
  const Layout* layout_ = nullptr;  // of the stage on show, which a changed file replaces
  Hands hands_;
  std::optional<Command> command_;  // that waits for a tick
};

}  // namespace trails
