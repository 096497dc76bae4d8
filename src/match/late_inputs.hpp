#pragma once

#include <deque>

#include "core/time.hpp"
#include "match/game.hpp"

namespace match {

// What a host plays for one guest's seat. It never waits: a missing input is guessed, and one with a press or
// a command that comes too late for its tick is played once, in the place of a later one.
template <Game G>
class LateInputs {
 public:
  using Input = typename G::Input;

  // In order of their ticks.
  void add(core::Tick tick, const Input& input) { arrived_.push_back({tick, input}); }

  Input take(core::Tick tick) {
    for (; !arrived_.empty() && arrived_.front().tick <= tick; arrived_.pop_front()) {
      const Timed& next = arrived_.front();
      guess_ = G::held(next.input);
      if (next.input != guess_) owed_.push_back(next);
    }
    // A roll that comes this late would only surprise its player, and hold up what is behind it.
    std::erase_if(owed_,
                  [&](const Timed& one) { return !one.input.command && tick - one.tick > stale_after; });
    if (owed_.empty()) return guess_;
    const Input owed = owed_.front().input;
    owed_.pop_front();
    return owed;
  }

 private:
  static constexpr core::Tick stale_after = 12;

  struct Timed {
    core::Tick tick;
    Input input;
  };

  std::deque<Timed> arrived_;
  std::deque<Timed> owed_;
  Input guess_{};
};

}  // namespace match
