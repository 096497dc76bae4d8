#pragma once

#include "content/library.hpp"
#include "games/dash/rules/content/stages.hpp"

namespace dash {

struct Content {
  core::Table<Status> status;
  core::Table<Ability> ability;
  core::Table<Unit> unit;
  core::Table<Enemy> enemy;
  core::Table<Obstacle> obstacle;
  core::Table<Pattern> pattern;
  core::Table<Zone> zone;
  core::Table<Speaker> speaker;
  core::Table<Stage> stage;
  DuelRules duel;
  RunRules run;
  CampRules camp;
  RushRules rush;
};
DW_FIELDS(Content, status, ability, unit, enemy, obstacle, pattern, zone, speaker, stage, duel, run, camp,
          rush)

// A mistake that only shows between entries. `pointer` is a JSON pointer into the rules.
struct Mismatch {
  std::string pointer;
  std::string cause;
};
using Mismatches = std::vector<Mismatch>;

}  // namespace dash
