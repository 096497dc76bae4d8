// The expert follows each stage's proofs, and leaves nothing unearned. The others clear every tile once, with
// a person's errors of timing.
#pragma once

#include "games/trails/bot/fumbler.hpp"
#include "games/trails/rules/trails.hpp"

namespace trails {

class Bot {
 public:
  Bot(core::BotLevel level, core::Seat /*seat*/, core::Seed seed)
      : level_(level), random_(core::Random::from(seed)) {}

  Input play(const Content& content, const State& state);

 private:
  // What it knows of the stage that it is in.
  struct Visit {
    std::shared_ptr<const Layout> layout;
    std::vector<Moves> route;
    std::optional<Fumbler> fumbler;
    Tick clock = -1;  // at which it expects the next tick
  };

  bool wants(const Content& content, const State& state, Ref<Stage> stage) const;
  Command roam(const Content& content, const State& state);
  void study(const Content& content, const State& state, const Play& play);
  Input run(const Content& content, const State& state, const Play& play);

  core::BotLevel level_;
  core::Random random_;
  Visit visit_;
  std::vector<Ref<Stage>> entered_;  // so that it does not try the impossible for ever
};

}  // namespace trails
