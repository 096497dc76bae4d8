// Checks a state that comes from a file, and fits it to content that has changed.
#include "core/audit.hpp"
#include "games/trails/rules/map.hpp"
#include "games/trails/rules/progress.hpp"
#include "games/trails/rules/trails.hpp"

namespace trails {
namespace {

bool has_its_stage(const State& state, const Play& play) {
  return play.stage || state.own;
}

bool is_sound(const Content& content, const State& state, const Play& play) {
  return has_its_stage(state, play) && is_sound(content.course(stage_of(content, state, play)), play.attempt);
}

bool stands_on_an_open_tile(const Content& content, const State& state) {
  const Ref<World> world = world_of(content, state);
  return is_open(content, state, world) &&
         std::ranges::count(open_tiles(content, state.progress, world), state.tile) > 0;
}

bool is_sound(const Content& content, const State& state) {
  return std::visit(
      core::Overloaded{[&](const Map& map) { return map.stride >= 0 && map.stride <= Map::stride_ticks; },
                       [&](const Play& play) { return is_sound(content, state, play); },
                       [&](const Tally& tally) { return is_sound(content, state, tally.play); },
                       [&](const Tale& tale) {
                         return tale.line >= 0 && tale.line < std::ssize(lines_of(content, tale));
                       }},
      state.activity);
}

// A stage that has changed goes on as well as it can. Anything else that no longer fits gives way to the map.
void refit(const Content& content, State& state) {
  if (is_sound(content, state)) return;
  auto* tally = std::get_if<Tally>(&state.activity);
  Play* play = tally != nullptr ? &tally->play : std::get_if<Play>(&state.activity);
  if (play == nullptr || !has_its_stage(state, *play)) {
    state.activity = Map{};
  } else {
    play->attempt = refitted(content.course(stage_of(content, state, *play)), play->attempt);
  }
}

}  // namespace

core::Problems Trails::validate(const Content& content, const State& state) {
  core::Problems problems = core::audit_state(content, state);
  if (!problems.empty()) return problems;
  if (!is_sound(content, state))
    problems.push_back({.cause = "what is being played does not fit its stage or tale"});
  if (!stands_on_an_open_tile(content, state)) problems.push_back({.cause = "Pip is on no open tile"});
  return problems;
}

void Trails::salvage(const Content& content, State& state, std::vector<core::Dormant>& dormant) {
  if (!core::audit_state(content, state).empty()) return;
  const auto forget = [&](std::string_view path) {
    return std::erase_if(dormant, [&](const core::Dormant& thing) { return thing.path.starts_with(path); }) >
           0;
  };
  if (forget("/progress/costume")) state.progress.costume.reset();
  const bool lost_tile = forget("/tile");
  if (forget("/activity")) state.activity = Map{};
  if (lost_tile || !stands_on_an_open_tile(content, state)) {
    const Ref<World> world = world_of(content, state);
    const Ref<World> first = state.only_world.value_or(Ref<World>{});
    state.tile = content.world[is_open(content, state, world) ? world : first].first;
  }
  refit(content, state);
}

void Trails::adapt(const Content& content, State& state) {
  state.standings = standings_of(content, state.progress);
}

void Trails::revise(const Content& content, State& state, const Setup& setup) {
  state.own = setup.stage.own;
  refit(content, state);
}

}  // namespace trails
