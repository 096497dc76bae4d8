// Questions about a run, which the rules, the view and the bot all ask in the same way. Pointers lead into
// the state, and are null for none.
#pragma once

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

// Waves

Tick break_ticks_left(const State& state);
// Alive or yet to arrive.
int enemies_left(const State& state);
const Enemy* boss_of(const Content& content, const State& state);
// Where enemies step on to a road.
Vec2 spawn_point(const Content& content, const World& world, Side side);

// Enemies

inline sim::Circle circle_of(const Content& content, const Enemy& enemy) {
  return {enemy.body.position, content.enemy[enemy.kind].radius};
}
inline bool can_be_hit(const Enemy& enemy) {
  return enemy.health > 0 && enemy.body.doing != Doing::burrowed;
}
bool covers(const Marker& marker, const sim::Circle& body);

}  // namespace siege
