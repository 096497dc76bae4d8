#include "games/dash/rules/dash.hpp"

#include "games/dash/rules/journey.hpp"
#include "games/dash/rules/level.hpp"

namespace dash {
namespace {

constexpr core::Refusal not_now{"refusal.not_now"};
constexpr core::Refusal no_such_thing{"refusal.no_such_thing"};

// All that the story gives before a stage of its own, or in all.
void take_story_cards(const Content& content, Progress& progress, Ref<Stage> until) {
  for (const Ref<Stage> stage : stages_on(content, Shelf::story)) {
    if (stage == until) return;
    take_cards(progress, content.stage[stage].frees);
  }
}

Outing first_outing(const Content& content, const Setup& setup) {
  switch (setup.mode) {
    case Mode::only_dash: return {.rush = Rush::only_dash};
    case Mode::only_duel: return {.rush = Rush::only_duel};
    case Mode::dash_and_duel: return {.rush = Rush::dash_and_duel};
    default: return {.stage = setup.stage ? setup.stage : next_in_story(content, {})};
  }
}

Progress first_progress(const Content& content, const Setup& setup, const Outing& outing) {
  Progress progress;
  take_cards(progress, outing.rush ? content.camp.usual_grid : content.camp.first_units);
  if (outing.stage) take_story_cards(content, progress, *outing.stage);
  Grids& team = progress.teams.front();
  team = outing.rush ? Grids{progress.owned} : suggest_team(content, progress, outing);
  if (!setup.grid.units.empty()) team = {cards_of(setup.grid.units), cards_of(setup.support.units)};
  take_cards(progress, setup.grid.units);
  take_cards(progress, setup.support.units);
  return progress;
}

Refused camp_refusal(const Content& content, const Progress& progress, const Command& command) {
  switch (command.verb) {
    case Verb::set_out: return outing_refusal(content, progress, command.outing);
    case Verb::save_team:
    case Verb::pick_team:
      if (command.team < 0 || command.team >= saved_teams) return no_such_thing;
      return team_refusal(content, progress,
                          command.verb == Verb::save_team ? command.grids : progress.teams[command.team]);
    case Verb::recruit:
      if (!command.unit || command.unit->index >= content.unit.size()) return no_such_thing;
      return recruit_refusal(content, progress, *command.unit);
    default: return not_now;
  }
}

Refused level_refusal(const Content& content, const Level& level, const Command& command) {
  if (command.verb == Verb::give_up) return std::nullopt;
  if (command.verb != Verb::order || level.duel() == nullptr) return not_now;
  return order_refusal(content, *level.duel(), level.sides, command.order);
}

bool may_follow(const Reckoning& reckoning, Mode mode, Verb verb) {
  if (verb == Verb::give_up) return mode == Mode::story && reckoning.verdict != Verdict::won;
  if (verb == Verb::rematch) return reckoning.rematch.has_value();
  // A first win has a scene to come.
  return verb == Verb::next || (verb == Verb::retry && !reckoning.first_win);
}

}  // namespace

State Dash::start(const Content& content, const Setup& setup, core::Seed seed) {
  const Outing outing = first_outing(content, setup);
  State state{.mode = setup.is_one_stage() ? Mode::stage : setup.mode,
              .progress = first_progress(content, setup, outing),
              .random = core::Random::from(seed)};
  set_out(content, state, outing);
  return state;
}

void Dash::step(const Content& content, State& state, std::span<const Input> inputs, Events& events) {
  if (state.outcome != core::Outcome::playing) return;
  static const Input idle;
  const Input& given = inputs.empty() ? idle : inputs.front();
  const bool allowed = given.command && !refusal(content, state, 0, *given.command);
  if (allowed && given.command->verb != Verb::order) return obey(content, state, *given.command, events);
  Level* level = std::get_if<Level>(&state.activity);
  if (level == nullptr) return;
  const auto verdict =
      step_level(content, *level, allowed ? given : Input{given.moves}, state.random, events);
  if (verdict) end_level(content, state, *verdict, events);
}

Refused Dash::refusal(const Content& content, const State& state, core::Seat /*seat*/,
                      const Command& command) {
  if (state.outcome != core::Outcome::playing) return not_now;
  const auto only_if = [](bool fine) { return fine ? Refused{} : not_now; };
  return std::visit(
      core::Overloaded{
          [&](const Camp&) { return camp_refusal(content, state.progress, command); },
          [&](const Talk&) { return only_if(command.verb == Verb::next || command.verb == Verb::skip); },
          [&](const Level& level) { return level_refusal(content, level, command); },
          [&](const Reckoning& reckoning) {
            return only_if(may_follow(reckoning, state.mode, command.verb));
          }},
      state.activity);
}

core::Status<Summary> Dash::status(const State& state) {
  const Progress& progress = state.progress;
  Summary summary{progress.distance, progress.rings, progress.duels_won,
                  static_cast<int>(progress.cleared.size()), static_cast<int>(progress.owned.size())};
  if (const auto* level = state.now<Level>()) {
    add_capped(summary.distance, level->metres());
    add_capped(summary.rings, level->sides.rings_gathered);
    add_capped(summary.duels_won, level->duels_won);
  }
  int score = summary.stages_cleared;
  if (state.mode == Mode::only_dash) score = summary.distance;
  if (state.mode == Mode::only_duel || state.mode == Mode::dash_and_duel) score = summary.duels_won;
  return {state.outcome, score, summary};
}

}  // namespace dash
