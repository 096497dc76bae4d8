#pragma once

#include "games/dash/bot/skill.hpp"
#include "games/dash/rules/run/run.hpp"

namespace dash {

// Plays one Dash section, from any tick of it.
class Sprinter {
 public:
  Sprinter(Skill skill, core::Seed seed);
  Moves play(const Content& content, const Run& run, const Sides& sides);
};

}  // namespace dash
