// Runs to start from, with only what a test puts on the track.
#pragma once

#include "dash/screens/table.hpp"

namespace dash {

inline Run& run_of(Played& played) {
  return std::get<Run>(played.level().section);
}

inline Run run_of(Table& table) {
  return *table.now().now<Level>()->run();
}

// Tansy (Speed) runs, with Sir Pell (Power) next and Skye (Fly) last.
inline Played under_way(Mode mode, std::string_view stage = "") {
  Played played({Mode::career});
  played.clear_story(100);
  Outing outing{.rush = Rush::only_dash};
  if (mode == Mode::stage) outing = {.stage = played.stage(stage)};
  Grids& grids = played.state.progress.teams[played.state.progress.team];
  grids = {.main = played.cards({"tansy", "pell", "skye"})};
  played.state.activity = start_level(played.content, grids, outing, played.state.random);
  while (run_of(played).phase == RunPhase::countdown) played.step();
  run_of(played).track.things.clear();
  run_of(played).track.stretches.clear();
  return played;
}

inline void lay(Played& played, std::string_view obstacle, int lane, int metres) {
  Track& track = run_of(played).track;
  const Ref<Obstacle> kind = played.content.obstacle.find(obstacle).value();
  track.things.push_back({.id = ++track.last_id,
                          .part = Part::obstacle,
                          .obstacle = kind,
                          .at = Span{1000} * metres,
                          .lane = lane,
                          .from_lane = lane});
}

inline void lay(Played& played, Type type, int metres, std::optional<int> lane = {}) {
  Track& track = run_of(played).track;
  track.stretches.push_back({++track.last_id, type, Span{1000} * metres, Span{1000} * (metres + 30), lane});
}

// A run that is continued holds still for a moment first.
inline void wait_for_the_off(Table& table) {
  for (int frame = 0; frame < 60 && table.shows("Get ready"); ++frame) table.wait(4);
  table.wait(2);
}

inline void run_until(Table& table, int metres) {
  for (int frame = 0; frame < 600 && run_of(table).runner.at < Span{1000} * metres; ++frame) table.wait(2);
}

inline void wait_for_words(Table& table, std::string_view words) {
  for (int frame = 0; frame < 200 && !table.shows(words); ++frame) table.wait(4);
  EXPECT_THAT(table.text(), HasSubstr(words));
}

}  // namespace dash
