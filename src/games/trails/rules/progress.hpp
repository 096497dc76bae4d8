// Scores, stars, pieces and completion.
#pragma once

#include "games/trails/rules/state.hpp"

namespace trails {

// Null until it has been cleared.
const Record* record_of(const Progress& progress, std::optional<Ref<Stage>> stage);

Score score_of(const Scoring& scoring, const Stage& stage, const Attempt& attempt);
// None for a boss.
Stars stars_of(const Stage& stage, const Attempt& attempt);
// Enters a finished play in the records.
Tally reckon(const Content& content, State& state, Play play);

// Its stages that have a tile, in the content's order.
std::vector<Ref<Stage>> tiles_of(const Content& content, Ref<World> world);
bool hides_piece(const Content& content, Ref<Stage> stage);

// How far a world has been taken.
struct Survey {
  int score = 0;
  int stars = 0;
  int pieces = 0;
  int all_pieces = 0;
  int deeds = 0;
  int all_deeds = 0;
  int completion = 0;    // percent
  bool cleared = false;  // its last boss is beaten

  bool crowned() const { return deeds == all_deeds; }
  bool puzzle_done() const { return pieces == all_pieces; }
};
Survey survey(const Content& content, const Progress& progress, Ref<World> world);
std::vector<Standing> standings_of(const Content& content, const Progress& progress);
int total_score(const Progress& progress);

// Whether the map points out a piece that is still to be found there.
bool hints_at_piece(const Content& content, const Progress& progress, Ref<Stage> stage);
bool has_costume(const Content& content, const Progress& progress, Ref<World> world);

}  // namespace trails
