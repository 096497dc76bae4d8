// The shipped adventure, and bots to play it.
#pragma once

#include <gmock/gmock.h>

#include "games/quest/bot/bot.hpp"
#include "match/rulebook.hpp"
#include "support/folders.hpp"

namespace quest {

inline const Content& shipped() {
  static const auto rules = match::Rulebook<Quest>::load(support::built_in_library());
  return rules.content;
}

constexpr Tick minutes(int count) {
  return count * 60 * core::ticks_per_second;
}

struct Adventurers {
  explicit Adventurers(const Setup& setup, core::Seed seed = 1)
      : state(Quest::start(shipped(), setup, seed)) {}

  void tick(const std::array<Input, 2>& inputs) {
    events.clear();
    Quest::step(shipped(), state, inputs, events);
    ++ticks;
  }

  // With bots that know nothing of what went before. Returns whether `is_over` came true in time.
  bool play_until(const auto& is_over, Tick most, std::optional<Ref<Errand>> errand = {}) {
    std::array bots{Bot(level, 0, 1), Bot(level, 1, 1)};
    for (Bot& bot : bots) {
      if (errand) bot.walkthrough().insist_on(*errand);
    }
    for (; most > 0 && !is_over(); --most)
      tick({bots[0].play(shipped(), state), bots[1].play(shipped(), state)});
    failures += bots[0].walkthrough().failures();
    return is_over();
  }

  bool win(Tick most) {
    return play_until([&] { return state.outcome == core::Outcome::won; }, most);
  }

  core::BotLevel level = core::BotLevel::expert;
  State state;
  Events events;
  Tick ticks = 0;
  int failures = 0;
};

}  // namespace quest
