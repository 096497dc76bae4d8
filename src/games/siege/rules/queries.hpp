// Questions about a run, which the rules, the view and the bot all ask in the same way. Pointers lead into
// the state, and are null for none.
#pragma once

#include <ranges>
#include <span>

#include "games/siege/rules/base_queries.hpp"
#include "games/siege/rules/gear_queries.hpp"
#include "games/siege/rules/hero_queries.hpp"
#include "games/siege/rules/village_queries.hpp"

namespace siege {

// The member of a list in ascending order of id.
template <class List>
auto* find_by_id(List& list, Id id) {
  const auto found =
      std::partition_point(list.begin(), list.end(), [id](const auto& one) { return one.id < id; });
  return found != list.end() && found->id == id ? &*found : nullptr;
}

// Players

// Of a State, const or not.
auto present_heroes(auto& state) {
  return state.heroes | std::views::filter(&Hero::present);
}
inline int players_present(const State& state) {
  return static_cast<int>(std::ranges::count_if(state.heroes, &Hero::present));
}
Ref<HeroClass> starting_class(const Content& content, const Setup& setup, Seat seat);
// Whether the break would end early but for this hero.
bool is_waited_for(const State& state, const Hero& hero);

// Waves

// Both count from the start of round 1, and the second counts breaks too: twice the first, and one more in a
// wave.
int waves_so_far(const State& state);
int phases_so_far(const State& state);
Tick break_ticks_left(const State& state);
// What WavePlan::bounty would be if the night began now.
int bounty_on_offer(const Content& content, const State& state);
// Alive or yet to arrive.
int enemies_left(const State& state);
const Enemy* boss_of(const Content& content, const State& state);
// Where enemies step on to a road.
Vec2 spawn_point(const Content& content, const World& world, Side side);

// Enemies

// In this round: the health that it arrives with, and the hardest of its blows.
float enemy_health(const Content& content, const State& state, const EnemyKind& kind);
float hardest_blow(const Content& content, const State& state, const EnemyKind& kind);
inline sim::Circle circle_of(const Content& content, const Enemy& enemy) {
  return {enemy.body.position, content.enemy[enemy.kind].radius};
}
inline bool can_be_hit(const Enemy& enemy) {
  return enemy.health > 0 && enemy.body.doing != Doing::burrowed;
}
bool covers(const Marker& marker, const sim::Circle& body);

}  // namespace siege
