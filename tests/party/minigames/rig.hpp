// One round of one minigame, with no board about it.
#pragma once

#include <gtest/gtest.h>

#include "games/party/bot/minigames/contestant.hpp"
#include "games/party/rules/party.hpp"
#include "support/folders.hpp"

namespace party {

inline const Content& shipped_games() {
  static const Content content = [] {
    core::Problems problems;
    Content loaded = Party::load(support::built_in_library(), problems);
    if (!problems.empty()) throw core::Error(problems);
    return loaded;
  }();
  return content;
}

// Who plays each seat. One with no level is left to the test.
using Lineup = BySeat<std::optional<core::BotLevel>>;

class Bout {
 public:
  // Starts after the countdown. Seats take sides in order: the lone player is seat 0, and 0 and 1 are
  // partners.
  explicit Bout(std::string_view id, Hour hour = Hour::day, core::Seed seed = 1) {
    const Ref<Minigame> game = content.minigame.find(id).value();
    core::Random random;
    Sides sides = random_sides(content.minigame[game].group(), 0, random);
    std::ranges::stable_sort(sides, {}, [](int side) { return side == benched ? seat_count : side; });
    contest = open_contest(content.minigame, game, sides, hour, seed);
    contest.phase = Phase::playing;
    for (const Seat seat : all_seats) bots_.emplace_back(seat, seed);
  }

  template <class Rules>
  const Rules& rules() const {
    return std::get<Rules>(content.minigame[contest.game].rules);
  }
  template <class Rules>
  typename Rules::Play& play() {
    return std::get<typename Rules::Play>(contest.play);
  }
  Round& round() { return contest.round; }
  bool over() const { return contest.phase != Phase::playing; }

  // Held controls stay in `inputs`; a press lasts for one tick.
  void tick(Tick ticks = 1) {
    for (; ticks > 0 && !over(); --ticks) {
      for (const Seat seat : all_seats) {
        if (!cpus[seat]) continue;
        const Knack& knack = content.knack[static_cast<std::size_t>(*cpus[seat])];
        inputs[seat] = bots_[seat].play(content.minigame, knack, contest);
      }
      step_contest(content.minigame, content.contest, contest, inputs, events);
      for (Input& input : inputs) input = Party::held(input);
    }
  }
  void wait(float seconds) { tick(core::to_ticks(seconds)); }
  void finish() {
    while (!over()) tick();
  }

  template <core::NamedEnum Beat>
  int count(Beat beat) const {
    return static_cast<int>(std::ranges::count_if(events, [&](const Event& event) {
      return event.kind == EventKind::beat && event.beat == static_cast<std::uint8_t>(beat);
    }));
  }

  const Content& content = shipped_games();
  Contest contest;
  Lineup cpus;
  BySeat<Input> inputs;
  Events events;

 private:
  std::vector<Competitor> bots_;
};

}  // namespace party
