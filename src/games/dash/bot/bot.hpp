#pragma once

#include "games/dash/bot/run/sprinter.hpp"
#include "games/dash/rules/dash.hpp"

namespace dash {

// Plays the story with the cards that it is given, and recruits nobody. After it come the events.
class Bot {
 public:
  Bot(core::BotLevel level, core::Seat /*seat*/, core::Seed seed) : Bot(Skill::of(level), seed) {}
  Bot(Skill skill, core::Seed seed) : skill_(skill), random_(core::Random::from(seed, 0xDA5)) {}

  Input play(const Content& content, const State& state);

 private:
  Input play_level(const Content& content, const Level& level);
  Command in_camp(const Content& content, const Progress& progress);
  Command after_level(const State& state, const Reckoning& reckoning);
  // Lets a watcher see each page and menu.
  bool has_waited(Tick ticks);

  Skill skill_;
  core::Random random_;
  std::optional<Sprinter> sprinter_;
  Tick waited_ = 0;
  int defeats_ = 0;  // in a row
  bool team_chosen_ = false;
};

}  // namespace dash
