#pragma once

#include "games/dash/bot/skill.hpp"
#include "games/dash/rules/run/ways.hpp"

namespace dash {

// Plays one Dash section, from any tick of it. On each new row it picks a line through the rows ahead, and on
// each tick it times the jump or slide for the next thing on that line.
class Sprinter {
 public:
  Sprinter(Skill skill, core::Seed seed);
  Moves play(const Content& content, const Run& run, const Sides& sides);

 private:
  void look_ahead(const Content& content, const Run& run, const Sides& sides);
  void risk_a_slip(const Content& content, const Run& run, const Sides& sides, const running::Survey& survey);
  const Thing* next_on_line(const Content& content, const Run& run) const;
  void vault(const Content& content, const Run& run, Moves& moves) const;

  Skill skill_;
  core::Random random_;
  Span row_ = -1;          // from the start of the track
  Span busy_row_ = -10;    // the last that was not clear
  std::vector<int> line_;  // a lane for each row from `row_`
  Tick frozen_ = 0;        // ticks left of a slip
};

}  // namespace dash
