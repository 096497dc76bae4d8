#pragma once

#include <vector>

#include "match/match.hpp"

namespace match {

// A bot in every seat. With the match's own seed, they play as they do in `duskwheel sim`.
template <Game G, Bot<G> B>
class Bots {
 public:
  Bots(core::BotLevel level, core::Seed seed) : level_(level), seed_(seed) {}

  // The inputs for the next tick. They last until the next call.
  std::span<const typename G::Input> play(const Match<G>& match) {
    inputs_.clear();
    for (core::Seat seat = 0; seat < match.seats(); ++seat) {
      if (seat == std::ssize(bots_)) bots_.emplace_back(level_, seat, seed_);
      inputs_.push_back(bots_[seat].play(match.content(), match.state()));
    }
    return inputs_;
  }

 private:
  core::BotLevel level_;
  core::Seed seed_;
  std::vector<B> bots_;
  std::vector<typename G::Input> inputs_;
};

}  // namespace match
