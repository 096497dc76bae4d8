// Guests come and go, and the siege grows and shrinks to match.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr int phases_per_round = 2 * waves_per_round;

bool a_wave_began_since(const State& state, int phase) {
  return (phases_so_far(state) + 1) / 2 > (phase + 1) / 2;
}

bool a_wave_ended_since(const State& state, int phase) {
  return phases_so_far(state) / 2 > phase / 2;
}

// Whatever they missed by the calendar is made good, and nothing else: a wound is still a wound.
void arrive(Turn& turn, Hero& hero) {
  const State& state = turn.state;
  hero.present = true;
  hero.body.position = fireside(turn.seat_of(hero));
  if (phases_so_far(state) - hero.left_in >= phases_per_round) catch_up(turn, hero);
  if (a_wave_began_since(state, hero.left_in)) hero.second_wind_spent = false;
  turn.emit(EventKind::hero_arrives, hero, hero.class_.index);
  if (!hero.alive() && a_wave_ended_since(state, hero.left_in)) revive(turn, hero);
  if (hero.alive()) hero.immune = std::max(hero.immune, core::to_ticks(turn.content.heroes.arrival_immunity));
}

// Nothing is left in the world that acts in their name.
void withdraw_seat(State& state, Seat seat) {
  const auto is_theirs = [seat](const auto& one) { return one.impact.seat == seat; };
  std::erase_if(state.minions, [seat](const Minion& minion) { return minion.seat == seat; });
  std::erase_if(state.shots, is_theirs);
  std::erase_if(state.zones, is_theirs);
  for (Enemy& enemy : state.enemies) {
    if (enemy.foe == seat) enemy.provoked = 0;
    if (enemy.burned_by == seat) enemy.burned_by = no_seat;
  }
}

void leave(Turn& turn, Hero& hero) {
  turn.emit(EventKind::hero_leaves, hero, hero.class_.index);
  hero.present = false;
  hero.left_in = phases_so_far(turn.state);
  hero.ready = false;
  hero.velocity = hero.push = {0, 0};
  hero.buffered = {};
  stop_dismantling(hero);
  if (hero.alive()) hero.body.begin(Doing::idle);
  withdraw_seat(turn.state, turn.seat_of(hero));
}

}  // namespace

Refused refusal_of(const Content& /*content*/, const State& state, const Hero& hero,
                   const Attend& /*command*/) {
  return refuse_if(!state.setup.guests || &hero == &state.heroes.front(), "refusal.unknown");
}

void carry_out(Turn& turn, Hero& hero, const Attend& command) {
  if (hero.present == command.present) return;
  const float share_before = wave_share(turn.content, turn.state);
  if (command.present) {
    arrive(turn, hero);
  } else {
    leave(turn, hero);
  }
  resize_plan(turn, wave_share(turn.content, turn.state) / share_before);
  resize_bosses(turn);
}

}  // namespace siege
