#pragma once

#include "games/trails/rules/play/tuning.hpp"

namespace trails {

struct Scoring {
  int clear = 0;
  int ember = 0;
  int link = 0;  // of a chain of embers
  int orb = 0;
  int piece = 0;
  int second = 0;       // for each that is left of `time_span`
  float time_span = 2;  // in time goals
  int death = 0;        // taken off
  int least = 0;        // that a clear scores
  int deed = 13;        // tenths of a percent of a world's completion
};
DW_FIELDS(Scoring, clear, ember, link, orb, piece, second, time_span, death, least, deed)

inline void check(const Scoring& scoring, core::Check& that) {
  for (const int* points : {&scoring.clear, &scoring.ember, &scoring.link, &scoring.orb, &scoring.piece,
                            &scoring.second, &scoring.death, &scoring.least})
    that.within(*points, 0, 10'000);
  that.within(scoring.time_span, 1, 10);
  that.within(scoring.deed, 1, 1000);
}

struct Content {
  Tuning movement;
  Scoring scoring;
  Kit part;
  core::Table<Place> place;
  core::Table<World> world;
  core::Table<Stage> stage;

  Course course(const Stage& played) const { return {movement, layout_of(part, played)}; }
  const Layout& layout(Ref<Stage> played) const { return layout_of(part, stage[played]); }
};
DW_FIELDS(Content, movement, scoring, part, place, world, stage)

}  // namespace trails
