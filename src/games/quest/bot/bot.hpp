// Plays the adventure from wherever it stands. The expert also does the side quests on its way, and misses no
// guard; the regular misses one in four, and the novice one in two.
#pragma once

#include "games/quest/bot/legs.hpp"
#include "games/quest/bot/walkthrough.hpp"
#include "games/quest/rules/quest.hpp"

namespace quest {

class Bot {
 public:
  Bot(core::BotLevel level, core::Seat seat, core::Seed /*seed*/)
      : level_(level), seat_(seat), walkthrough_(level == core::BotLevel::expert) {}

  Input play(const Content& content, const State& state);
  Walkthrough& walkthrough() { return walkthrough_; }

 private:
  Input read(std::string_view line);
  std::optional<Input> attend_to_panels(const Content& content, const State& state, const Order& order);
  std::optional<Input> react(const Content& content, const State& state, const Order& order);
  std::optional<Command> direct_companion(const Content& content, const State& state, const Order& order);

  core::BotLevel level_;
  core::Seat seat_;
  Walkthrough walkthrough_;
  Legs legs_;
  Tick reading_ = 0;
  Tick scuffle_ = 0;  // below zero, it runs from monsters for a while
  Tick pause_ = 0;    // between commands, as a person's fingers would take
};

}  // namespace quest
