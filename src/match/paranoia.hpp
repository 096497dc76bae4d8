#pragma once

#include <vector>

#include "content/json.hpp"
#include "match/saving.hpp"

namespace match {

// Plays a twin of a match, and at random saves and reloads it, sends it as a snapshot or rolls it back. The
// twin drifts if the rules depend on anything outside the state's field lists.
template <Game G>
class Paranoia {
 public:
  using Input = typename G::Input;

  // `gap` is the mean number of ticks between two upsets.
  Paranoia(const Match<G>& start, core::Seed seed, core::Tick gap = 600)
      : twin_(start), random_(core::Random::from(seed)), gap_(gap) {}

  // Call after `match` has stepped with `inputs`. Throws an Error once the twin has drifted.
  void follow(const Match<G>& match, std::span<const Input> inputs) {
    twin_.step(inputs);
    if (random_.below(gap_) != 0) return;
    compare(match);
    try {
      upset(inputs);
    } catch (const core::Error& error) {
      throw core::Error(when() + " the state was refused: " + error.what());
    }
    compare(match);
  }

  void compare(const Match<G>& match) const {
    if (twin_.hash() != match.hash()) throw core::Error(when() + " the state differs");
  }

 private:
  std::string when() const {
    return "at tick " + std::to_string(twin_.tick()) + ", after " + last_upset_ + ",";
  }

  void upset(std::span<const Input> inputs) {
    const Rulebook<G>& rulebook = twin_.rulebook();
    const int choice = random_.below(3);
    if (choice == 0) {
      last_upset_ = "a save and reload";
      const core::Value saved = content::parse_cbor(content::to_cbor(save_state(twin_)));
      twin_ = load_state(rulebook, saved, twin_.tick(), rulebook.stamp).match;
    } else if (choice == 1) {
      last_upset_ = "a snapshot";
      twin_ = restore(rulebook, snapshot(twin_));
    } else {
      last_upset_ = "a rollback";
      roll_back({inputs.begin(), inputs.end()});
    }
  }

  void roll_back(std::vector<Input> guess) {
    const Match<G> checkpoint = twin_;
    for (int left = random_.between(1, 18); left > 0; --left) {
      guess.resize(twin_.seats());
      twin_.step(guess);
    }
    twin_ = checkpoint;
  }

  Match<G> twin_;
  core::Random random_;
  core::Tick gap_;
  const char* last_upset_ = "the start";
};

}  // namespace match
