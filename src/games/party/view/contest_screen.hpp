// A minigame from its rules card to its payout: the arena, and all that is shown over it.
#pragma once

#include "games/party/view/minigames/host.hpp"
#include "games/party/view/pieces.hpp"

namespace party {

// Lives for one contest. Every state given to it must hold that contest.
class ContestScreen {
 public:
  ContestScreen(const Setting& setting, const ArenaLooks& looks, const Contest& contest)
      : setting_(setting), host_(setting, looks, contest) {}

  void witness(const State& state, const Event& event);
  void update(const Instant& instant, float seconds) { host_.update(instant, seconds); }
  void lay_out(const Instant& instant, bool prompted);
  void draw(const Instant& instant, gfx::Scene& scene) const { host_.draw(instant, scene); }

  Ref<Minigame> game() const { return host_.game(); }
  std::string_view music(const State& state) const;
  static std::string_view page(const State& state);

 private:
  void draw_timer(const Round& round, const Rect& frame);
  void draw_scores(const State& state, const Rect& timer) const;
  void draw_verdict(const State& state) const;
  void draw_payout(const State& state, const Payout& payout) const;
  void offer_touch(const State& state) const;
  void draw_hints(const State& state) const;

  const Setting& setting_;
  Host host_;
  int count_ = 0;  // the countdown's latest number
  float counted_at_ = -10;
  int seconds_left_ = 0;
};

}  // namespace party
