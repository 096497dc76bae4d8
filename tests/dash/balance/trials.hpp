// Bots play the shipped content, and say how it went.
#pragma once

#include <functional>

#include "games/dash/bot/bot.hpp"

namespace dash {

const Content& shipped();

constexpr Skill expert = Skill::of(core::BotLevel::expert);
constexpr Skill regular = Skill::of(core::BotLevel::regular);
constexpr Skill only_attacks{.schemes = false};
constexpr Skill ignores_rings{.gathers = false};

// Of all the levels that were played.
struct Trial {
  core::Outcome outcome = core::Outcome::playing;
  Progress progress;
  std::vector<Reckoning> levels;
  int rounds = 0;
  int stumbles = 0;
  int escapes = 0;
  // Up to the first duel, or the goal post.
  float track_seconds = 0;
  int track_rings = 0;
  bool reached_duel = false;

  bool won() const { return outcome == core::Outcome::won; }
  Verdict verdict() const { return levels.back().verdict; }
  int defeats() const;
};

// Stops at the game's end, or after three hours of play.
Trial play(const Setup& setup, Skill skill, core::Seed seed);

// A stage's duel on its own, with the purse that a good run leaves.
struct Bout {
  bool won = false;
  int health = 0;  // of the heroes at the end, in percent
  Events events;
};
Bout fight(const Grids& team, const Stage& stage, core::Seed seed);

// With no grid, it is played by the team that the game suggests from the story's cards.
Setup at_stage(Ref<Stage> stage, std::vector<Ref<Unit>> grid = {});
std::vector<Ref<Stage>> stages_where(const std::function<bool(const Stage&)>& wanted);
bool has_boss(const Stage& stage);

}  // namespace dash
