// A match of the shipped content, in which a stage can be cleared as a test wishes.
#pragma once

#include "games/trails/rules/map.hpp"
#include "games/trails/rules/progress.hpp"
#include "trails/rules/room.hpp"

namespace trails {

constexpr Ref<World> forest{0};
constexpr Ref<World> clocktower{1};

inline Ref<Stage> stage_named(std::string_view id) {
  return shipped().stage.find(id).value();
}

struct Outing {
  Tick clock = 100'000;
  int deaths = 1;
  int embers = 0;
  bool orb = false;
  bool piece = false;
};
constexpr Outing flawless{.clock = 600, .deaths = 0, .orb = true};

struct Journey {
  Journey() { give({Verb::skip}); }

  void tick(const Input& input = {}) { Trails::step(shipped(), state, std::span(&input, 1), events); }

  // The reason, if it is refused.
  std::string give(const Command& command) {
    const Refused refused = Trails::refusal(shipped(), state, 0, command);
    tick({.command = command});
    while (state.now<Map>() != nullptr && state.now<Map>()->stride > 0) tick();
    return refused ? std::string(refused->reason) : "";
  }

  // Carries Pip to the exit, and leaves the tally on show.
  Tally finish(Ref<Stage> stage, const Outing& run = {}) {
    if (shipped().stage[stage].tile) state.tile = stage;
    begin_play(shipped(), state, stage);
    const Layout& layout = shipped().layout(stage);
    Attempt& attempt = std::get<Play>(state.activity).attempt;
    attempt.clock = run.clock - 1;
    attempt.deaths = run.deaths;
    attempt.life.embers = run.embers;
    attempt.life.orb = run.orb && !layout.boss;
    attempt.life.piece = run.piece && layout.count(Part::piece) > 0;
    attempt.life.pip.at =
        std::ranges::find(layout.things, Part::exit, &Thing::part)->home - Point(0, cell_size / 2);
    if (layout.boss) attempt.life.fight.phase = static_cast<int>(layout.boss->phases.size());
    tick();
    return std::get<Tally>(state.activity);
  }

  Score clear(Ref<Stage> stage, const Outing& run = {}) {
    const Score score = finish(stage, run).score;
    state.activity = Map{};
    return score;
  }

  void clear_all(Ref<World> world, const Outing& run = {}) {
    for (const Ref<Stage> stage : tiles_of(shipped(), world)) clear(stage, run);
  }

  const Record& record(Ref<Stage> stage) const { return *record_of(state.progress, stage); }
  Survey of(Ref<World> world) const { return survey(shipped(), state.progress, world); }
  Summary summary() const { return Trails::status(state).summary; }

  State state = Trails::start(shipped(), {}, 1);
  Events events;
};

}  // namespace trails
