#include "games/trails/rules/trails.hpp"

#include "games/trails/rules/progress.hpp"

namespace trails {
namespace {

void step_play(const Content& content, State& state, Play& play, Moves moves, Events& events) {
  const int deaths = play.attempt.deaths;
  step(content.course(stage_of(content, state, play)), play.attempt, moves, events);
  state.progress.deaths = std::min(state.progress.deaths + (play.attempt.deaths - deaths), count_limit);
  if (!play.attempt.finished()) return;
  state.activity = reckon(content, state, std::move(play));
  events.push_back({EventKind::cleared});
  if (state.mode == Mode::stage) state.outcome = core::Outcome::won;
}

}  // namespace

State Trails::start(const Content& content, const Setup& setup, core::Seed seed) {
  State state{.mode = setup.career ? Mode::career : Mode::journey,
              .seed = seed,
              .only_world = setup.world,
              .own = setup.stage.own,
              .standings = standings_of(content, {})};
  arrive(content, state, setup.world.value_or(Ref<World>{}));
  if (setup.is_one_stage()) {
    state.mode = Mode::stage;
    begin_play(content, state, setup.stage.known);
  }
  return state;
}

void Trails::step(const Content& content, State& state, std::span<const Input> inputs, Events& events) {
  if (state.outcome != core::Outcome::playing) return;
  const Input given = inputs.empty() ? Input{} : inputs.front();
  if (given.command && !refusal_of(content, state, *given.command)) {
    obey(content, state, *given.command, events);
    if (given.command->verb != Verb::switch_ghosts) return;
  }
  if (auto* map = std::get_if<Map>(&state.activity)) map->stride = std::max(map->stride - 1, 0);
  if (auto* play = std::get_if<Play>(&state.activity)) step_play(content, state, *play, given.moves, events);
}

core::Status<Summary> Trails::status(const State& state) {
  const Progress& progress = state.progress;
  Summary summary{.stages_cleared = static_cast<int>(progress.records.size()),
                  .deaths = progress.deaths,
                  .total_score = total_score(progress)};
  for (const Record& record : progress.records) {
    summary.stars += record.stars.count();
    summary.pieces += int{record.piece};
  }
  for (const Standing& standing : state.standings) summary.completion[standing.world] = standing.completion;
  return {state.outcome, summary.total_score, summary};
}

}  // namespace trails
