// Plays one seat of Siege through a player's inputs.
#pragma once

#include "games/siege/bot/errands.hpp"
#include "games/siege/bot/footwork.hpp"

namespace siege {

class Bot {
 public:
  Bot(core::BotLevel level, Seat seat, core::Seed seed);
  Input play(const Content& content, const State& state);

 private:
  Input fight(const Outlook& outlook);
  Input run_errands(const Outlook& outlook);
  Input carry_out(const Outlook& outlook, const Errand& errand);
  std::optional<Command> look_in_bag(const Outlook& outlook, bool standing);

  Talent talent_;
  Seat seat_;
  core::Random random_;
  Footwork footwork_;
  std::optional<Errand> errand_;
  Phase phase_ = Phase::break_;  // in which it last decided
  Input held_;                   // between decisions
  // Ticks until it next decides what to press, thinks again about its errand, and looks in its bag.
  Tick wait_ = 0;
  Tick errand_wait_ = 0;
  Tick bag_wait_ = 0;
};

}  // namespace siege
