#pragma once

#include "example/fireflies.hpp"

namespace fireflies {

// Chases the nearest firefly with an unsteady hand, and buys whatever it can afford.
class Bot {
 public:
  Bot(core::BotLevel level, core::Seat seat, core::Seed seed);
  Input play(const Content& content, const State& state);

 private:
  Input chase(const Meadow& meadow);
  Input shop(const Content& content, const State& state) const;

  core::Seat seat_;
  float wobble_;  // in radians, either way
  core::Random random_;
};

// What the list of games would hold.
struct Package {
  using Rules = Fireflies;
  using Bot = fireflies::Bot;
  static constexpr std::array separable{"charm"};
};

}  // namespace fireflies
