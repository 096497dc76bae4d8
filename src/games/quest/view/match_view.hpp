#pragma once

#include "games/quest/view/hud/hud.hpp"
#include "games/quest/view/land/lands.hpp"
#include "games/quest/view/play/assist.hpp"
#include "games/quest/view/play/conductor.hpp"
#include "games/quest/view/play/figures.hpp"

namespace quest {

// The `view` and `scene` tables of the look.
struct ViewLook {
  PlayLook play;
  HudLook hud;
  LandLook land;  // read from `scene`
};
DW_FIELDS(ViewLook, play, hud)

// One world, and for each player a pane with its own camera and HUD.
class MatchView final : public ui::GameView<Quest> {
 public:
  MatchView(const Content& content, const ui::Assets& assets, const ViewLook& look, const ui::Stage& stage);

  Input input(const State& state, core::Seat seat) override;
  void witness(const State& state, std::span<const Event> events) override;
  void update(const Instant& instant, float seconds, ui::Attention attention) override;
  void draw(const Instant& instant, gfx::Scene& scene) override;
  ui::SeatCard seat_card(const State& state, core::Seat seat) const override;
  int panes(const State& state) const override { return state.players; }
  std::optional<Input> change_of_company(const State& state) const override;

 private:
  bool is_held(const State& state, core::Seat seat) const;
  void make_heard(const Glimpse& glimpse, float seconds);
  void lay_out(const State& state, core::Seat seat, float seconds, ui::Attention attention);
  gfx::Viewpoint viewpoint(core::Seat seat) const;

  Kit kit_;
  ui::Stage stage_;
  Lands lands_;
  Figures figures_;
  Flourishes flourishes_;
  Conductor conductor_;
  std::array<Cameraman, 2> cameras_;  // by seat, as are the next two
  std::array<Assist, 2> assists_;
  std::array<Hud, 2> huds_;
  float clock_ = 0;
};

}  // namespace quest
