#pragma once

#include "games/party/view/minigames/host.hpp"
#include "games/party/view/view_look.hpp"

namespace party {

class MatchView final : public ui::GameView<Party> {
 public:
  MatchView(const Setting& setting, const ViewLook& look, const State& state);

  Input input(const State& state, Seat seat) override;
  void witness(const State& state, std::span<const Event> events) override;
  void update(const Instant& instant, float seconds, ui::Attention attention) override;
  void draw(const Instant& instant, gfx::Scene& scene) override;
  bool in_menu() const override { return false; }

 private:
  Setting setting_;
  const ViewLook& look_;
  gfx::Particles particles_;
  Town town_;
  Staging staging_;
  std::optional<Host> host_;
  float clock_ = 0;
};

}  // namespace party
