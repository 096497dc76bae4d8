// Party's view: it turns people's controls into inputs, and shows the board or a minigame.
#pragma once

#include "games/party/view/board_screen.hpp"
#include "games/party/view/contest_screen.hpp"

namespace party {

class MatchView final : public ui::GameView<Party> {
 public:
  MatchView(const Setting& setting, const ViewLook& look, const State& state);

  Input input(const State& state, Seat seat) override;
  void witness(const State& state, std::span<const Event> events) override;
  void update(const Instant& instant, float seconds, ui::Attention attention) override;
  void draw(const Instant& instant, gfx::Scene& scene) override;
  ui::SeatCard seat_card(const State& state, Seat seat) const override;

 private:
  void choose_screen(const State& state);
  void keep_pace(const State& state);
  void hold_for_readiness(const State& state);
  void offer_touch_on_board(const State& state, std::optional<Seat> seat) const;
  void prompt_on_board(const State& state) const;
  void draw_curtain(float seconds);

  Setting setting_;
  const ViewLook& look_;
  std::optional<BoardScreen> board_;  // not built for a minigame on its own
  std::optional<ContestScreen> contest_;
  BySeat<std::optional<Command>> answers_;
  bool quick_cpus_ = false;
  float respite_;      // seconds for which a minigame waits, after a pause or a load
  float curtain_ = 1;  // how much of a new screen is still hidden
};

}  // namespace party
