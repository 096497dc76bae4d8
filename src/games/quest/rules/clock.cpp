#include "games/quest/rules/clock.hpp"

#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/monsters.hpp"
#include "games/quest/rules/travel.hpp"

namespace quest {
namespace {

constexpr int quickening = 8;  // percent a tick
constexpr int slowing = 25;

bool is_calm(const State& state) {
  const auto is_held = [](const Hero& hero) {
    return is_in_a_panel(hero) || hero.task.doing == Doing::fallen;
  };
  return state.cinematics.empty() && std::ranges::none_of(state.sites, is_fighting) &&
         std::ranges::none_of(state.heroes, is_held);
}

bool is_under_the_sky(const Content& content, const State& state) {
  return std::ranges::any_of(state.sites,
                             [&](const Site& site) { return !content.map[site.map].is_indoors(); });
}

void announce(const World& world) {
  const bool is_dusk = world.state.clock.time / Clock::half_day % 2 == 1;
  world.report(is_dusk ? EventKind::dusk : EventKind::dawn, world.state.lead);
}

void turn_the_wheel(const World& world) {
  State& state = world.state;
  state.clock.turn = state.clock.time / Clock::half_day;
  state.flags.set(night_flag, state.clock.is_night());
  for (Site& site : state.sites) {
    if (!world.content.map[site.map].is_indoors()) repopulate(world, site);
  }
}

}  // namespace

bool is_travelling(const Content& content, const State& state) {
  const auto travels = [&](const Hero& hero) {
    return content.map[hero.map].setting == Setting::wild &&
           core::length(hero.body.velocity) > content.tuning.run / 2;
  };
  return std::ranges::any_of(state.heroes, travels) && std::ranges::none_of(state.sites, is_fighting);
}

void step_clock(const World& world) {
  State& state = world.state;
  Clock& clock = state.clock;
  const bool travelling = is_travelling(world.content, state);
  if (travelling) count(state.tally.on_the_road);
  clock.pace = std::clamp(clock.pace + (travelling ? quickening : -slowing), 100, Clock::fastest);
  clock.spare += clock.pace;
  clock.time = std::min(clock.time + clock.spare / 100, count_limit);
  clock.spare %= 100;
  if (clock.time / Clock::half_day == clock.turn) return;
  const bool outdoors = is_under_the_sky(world.content, state);
  if (outdoors && !is_calm(state)) return;
  announce(world);
  if (outdoors) {
    clock.still = Clock::still_ticks;
  } else {
    turn_the_wheel(world);
  }
}

void step_still(const World& world) {
  if (--world.state.clock.still == Clock::still_ticks / 2) turn_the_wheel(world);
}

void sleep(const World& world, Who who, bool until_dawn) {
  State& state = world.state;
  int turn = state.clock.time / Clock::half_day + 1;
  if ((turn % 2 == 0) != until_dawn) ++turn;
  state.clock.time = std::min(turn * Clock::half_day, count_limit);
  state.coins = std::max(state.coins - world.content.tuning.bed, 0);
  state.hero(who).task = {};
  heal_both(state);
  world.report(EventKind::slept, who);
}

}  // namespace quest
