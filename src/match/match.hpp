#pragma once

#include <span>
#include <utility>

#include "core/time.hpp"
#include "match/rulebook.hpp"

namespace match {

// A game in progress. Copying it copies the state, which is all that a rollback needs.
template <Game G>
class Match {
 public:
  using State = typename G::State;
  using Input = typename G::Input;
  using Events = core::Events<typename G::Event>;

  Match(const Rulebook<G>& rulebook, const typename G::Setup& setup, core::Seed seed)
      : rulebook_(&rulebook), state_(G::start(rulebook.content, setup, seed)) {}
  // `state` must be valid.
  Match(const Rulebook<G>& rulebook, State state, core::Tick tick)
      : rulebook_(&rulebook), state_(std::move(state)), tick_(tick) {}

  // One tick, with one input per seat.
  void step(std::span<const Input> inputs) {
    events_.clear();
    G::step(rulebook_->content, state_, inputs, events_);
    ++tick_;
  }

  const Rulebook<G>& rulebook() const { return *rulebook_; }
  const typename G::Content& content() const { return rulebook_->content; }
  const State& state() const { return state_; }
  // How many ticks have been played.
  core::Tick tick() const { return tick_; }
  // What happened in the last tick.
  const Events& events() const { return events_; }

  int seats() const { return G::seats(state_); }
  core::Status<typename G::Summary> status() const { return G::status(state_); }
  bool over() const { return status().outcome != core::Outcome::playing; }
  core::Hash hash() const { return core::hash_of(state_); }

 private:
  const Rulebook<G>* rulebook_;
  State state_;
  core::Tick tick_ = 0;
  Events events_;
};

}  // namespace match
