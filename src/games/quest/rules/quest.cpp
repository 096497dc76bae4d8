#include "games/quest/rules/quest.hpp"

#include "games/quest/rules/clock.hpp"
#include "games/quest/rules/companion.hpp"
#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/heroes.hpp"
#include "games/quest/rules/journal.hpp"
#include "games/quest/rules/monsters.hpp"
#include "games/quest/rules/shots.hpp"
#include "games/quest/rules/talking.hpp"
#include "games/quest/rules/travel.hpp"

namespace quest {
namespace {

// As if it had been played: its goals are done, its dungeons solved, and its tools carried or stored.
void pass_chapter(const World& world, const Errand& chapter) {
  State& state = world.state;
  for (const Goal& goal : chapter.goals) {
    for (const std::string& term : goal.done) {
      if (!term.starts_with('!')) state.flags.set(flags_in({term}).front());
    }
    for (const Room& room : world.content.map[goal.map].rooms) state.flags.set(room.id);
  }
}

void earn(const World& world, const Errand& chapter) {
  for (Effects effects : chapter.earned) {
    const bool has_no_room = !has_room(world.state, Who::freya) && !has_room(world.state, Who::benjamin);
    if (effects.tool && !effects.left_at && has_no_room) effects.left_at = world.content.story.home;
    apply(world, effects, world.state.lead);
  }
}

void step_world(const World& world, std::span<const Input> inputs) {
  State& state = world.state;
  std::array<Input, 2> by_hero;
  for (core::Seat seat = 0; seat < 2; ++seat) {
    const Who who = state.hero_of(seat);
    Input& input = by_hero[static_cast<std::size_t>(who)];
    if (seat >= state.players) {
      input = companion_input(world);
    } else if (seat < std::ssize(inputs) && pending_find(state, seat) == nullptr) {
      input = inputs[seat];
    }
  }
  for (const Who who : both_heroes) step_hero(world, who, by_hero[static_cast<std::size_t>(who)]);
  for (Site& site : state.sites) {
    step_fixtures(world, site);
    step_shots(world, site);
    step_monsters(world, site);
  }
  step_travel(world, by_hero);
  step_clock(world);
}

}  // namespace

void check(const Setup& setup, core::Check& that) {
  that.within(setup.players, 1, 2);
  that.holds(setup.hour, !setup.hour || (*setup.hour >= 0 && *setup.hour <= 24), "must be from 0 to 24");
  that.holds(setup.chapter, !setup.chapter || (*setup.chapter >= 0 && *setup.chapter < 100),
             "must be from 0 to 99");
}

State Quest::start(const Content& content, const Setup& setup, core::Seed seed) {
  State state{.career = setup.career,
              .players = setup.players,
              .lead = setup.hero,
              .full_health = content.tuning.health,
              .coins = content.tuning.coins,
              .combat = core::Random::from(seed, 1),
              .spawns = core::Random::from(seed, 2)};
  Events unheard;
  const World world{content, state, unheard};
  constexpr float dawn = 6;
  state.clock.time =
      core::round_to_int((setup.hour.value_or(8) + 24 - dawn) / 12 * Clock::half_day) % (2 * Clock::half_day);
  state.clock.turn = state.clock.time / Clock::half_day;
  state.flags.set(night_flag, state.clock.is_night());

  const Errand* first = &content.quest[content.chapters.front()];
  for (const Ref<Errand> ref : content.chapters) {
    const Errand& chapter = content.quest[ref];
    if (&chapter == first || *chapter.chapter > setup.chapter.value_or(0)) continue;
    pass_chapter(world, *first);
    first = &chapter;
    earn(world, chapter);
  }
  if (setup.map) {
    const Vec2 at = content.layout(*setup.map).arrival;
    send(world, {}, *setup.map, at, core::unit(content.layout(*setup.map).size / 2.0F - at, {0, 1}));
  } else {
    send(world, {}, content.named.at(first->start));
  }
  heal_both(state);
  if (first == &content.quest[content.chapters.front()] && !setup.map)
    state.cinematics.push_back({content.story.opening});
  keep_journal(world, state.flags);
  return state;
}

bool is_at_rest(const State& state) {
  for (core::Seat seat = 0; seat < state.players; ++seat) {
    if (!is_in_a_panel(state.hero(state.hero_of(seat))) && pending_find(state, seat) == nullptr) return false;
  }
  return true;
}

void Quest::step(const Content& content, State& state, std::span<const Input> inputs, Events& events) {
  if (state.outcome != core::Outcome::playing) return;
  const World world{content, state, events};
  Flags& before = *state.flags_before;
  before = state.flags;
  for (core::Seat seat = 0; seat < std::ssize(inputs); ++seat) {
    const std::optional<Command>& command = inputs[seat].command;
    if (command && !refusal_of(content, state, seat, *command)) obey(world, seat, *command);
  }
  if (!state.cinematics.empty()) {
    step_cinematic(world);
  } else if (state.clock.still > 0) {
    step_still(world);
  } else if (!is_at_rest(state)) {
    step_world(world, inputs);
  }
  if (before.names != state.flags.names) keep_journal(world, before);
}

core::Status<Summary> Quest::status(const State& state) {
  const Tally& tally = state.tally;
  return {state.outcome,
          tally.goals,
          {tally.chapter, state.clock.day(), tally.maps_visited, tally.parcels_received,
           tally.bosses_defeated, tally.side_quests, tally.on_the_road / core::ticks_per_second}};
}

}  // namespace quest
