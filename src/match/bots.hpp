#pragma once

#include <vector>

#include "match/match.hpp"

namespace match {

// A game that people and CPUs share says which seats are the CPUs'.
template <class G>
concept HasComputers = requires(const typename G::State& state) {
  { G::computer(state, core::Seat{}) } -> std::same_as<bool>;
};

// In any other game, a person holds the first seat alone.
template <Game G>
bool is_person(const typename G::State& state, core::Seat seat) {
  if constexpr (HasComputers<G>) {
    return !G::computer(state, seat);
  } else {
    return seat == 0;
  }
}

// A bot in every seat. With the match's own seed, they play as they do in `duskwheel sim`.
template <Game G, Bot<G> B>
class Bots {
 public:
  Bots(core::BotLevel level, core::Seed seed) : level_(level), seed_(seed) {}

  // The inputs for the next tick. They last until the next call.
  std::span<const typename G::Input> play(const Match<G>& match) {
    inputs_.clear();
    for (core::Seat seat = 0; seat < match.seats(); ++seat) inputs_.push_back(play(match, seat));
    return inputs_;
  }

  typename G::Input play(const Match<G>& match, core::Seat seat) {
    while (std::ssize(bots_) <= seat)
      bots_.emplace_back(level_, static_cast<core::Seat>(bots_.size()), seed_);
    return bots_[seat].play(match.content(), match.state());
  }

 private:
  core::BotLevel level_;
  core::Seed seed_;
  std::vector<B> bots_;
  std::vector<typename G::Input> inputs_;
};

}  // namespace match
